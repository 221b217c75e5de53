"""The sheet that sends a finished game to a friend, as a challenge or as the answer to one."""

from __future__ import annotations

from dicecup.app.five_dice.challenge import codes
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import copyable, field, sheet, text
from dicecup.app.kit.words import Text, say
from dicecup.app.store.device import Device
from dicecup.app.store.own_name import OwnName
from dicecup.app.table import share_links
from dicecup.progress.played import Played
from dicecup.rivals import rivals_in


def show(device: Device, played: Played) -> None:
    name = OwnName(device.saves)
    rivals = rivals_in(played.record)
    challenger = rivals[0] if played.details.deal and rivals else None

    def message() -> Text:
        link = device.page.link(f"dice={codes.write(played, name.value)}")
        if challenger:
            return say(
                "I scored {total} to your {theirs} at Five Dice. Compare our cards: {link}",
                total=played.score,
                theirs=challenger.total,
                link=link,
            )
        return say("I scored {total} at Five Dice. Beat me with the same dice: {link}", total=played.score, link=link)

    def draw() -> wire.Sheet:
        if challenger:
            title, lead = say("Send your score"), say("This link shows your friend both cards, and who won.")
        else:
            title = say("Challenge a friend")
            lead = say("They get the very same dice, and see your score grow beside theirs. Their game is not ranked.")
        signature = field(
            "own-name",
            say("Your name"),
            name.value,
            name.choose,
            note=say("With a name, your friend’s History keeps the score between you."),
        )
        words = message()
        send = share_links.send_button(device, words)
        return sheet(title, text(lead), signature, copyable(say("Message"), words), footer=[send])

    device.overlay.open(draw)
