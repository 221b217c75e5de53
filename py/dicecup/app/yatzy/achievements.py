"""The words for Yatzy's achievements."""

from dicecup.app.kit.words import phrase
from dicecup.app.table.table import Achievement

ACHIEVEMENTS = {
    # Translators: this and the next three are the titles of achievements. Sharp is the best computer player.
    "beat-sharp": Achievement(phrase("Sharper"), phrase("Beat Sharp at Yatzy")),
    "extra-hundred": Achievement(phrase("Encore"), phrase("Earn an extra 100 on the classic card")),
    "nordic-bonus": Achievement(phrase("Northern lights"), phrase("Earn the bonus on the Nordic card")),
    "full-table": Achievement(phrase("Game night"), phrase("Finish Yatzy with four people or more")),
}
