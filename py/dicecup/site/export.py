"""Writes the site into a folder, which may hold an earlier export and the owner's own files."""

import re
from pathlib import Path

from dicecup.site import SiteError, pages
from dicecup.site.branding import with_branding
from dicecup.site.owner import Owner, read_owner
from dicecup.site.pages.shop import Shop
from dicecup.site.settings import checked_address, checked_leaderboard, configure, is_our_page

INSTALLED_SITE = Path(__file__).parent / "files"  # put here as the wheel is built


def export(
    folder: Path,
    leaderboard: str | None = None,
    *,
    address: str | None = None,
    site: Path | None = None,
    source: Path = INSTALLED_SITE,
) -> list[str]:
    """`site` is the owner's settings file. Gives the names of the files written."""
    if not (source / "index.html").exists():
        raise SiteError(
            "This copy of dicecup has no built site. In a checkout, use `python build.py` or `pip install .`"
        )
    built = {file.relative_to(source).as_posix(): file.read_bytes() for file in source.rglob("*") if file.is_file()}
    leaderboard = None if leaderboard is None else checked_leaderboard(leaderboard)
    owner = read_owner(site) if site else Owner()
    address = owner.address if address is None else checked_address(address)
    as_built = set(built)
    if site:
        built = with_branding(built, owner)
    if pages.WORDS in built:  # a portal's copy has no pages
        ours = pages.our_shop(built)
        shop = Shop(ours.logo, owner.games or ours.games, owner.name or ours.name, address, leaderboard)
        built = pages.with_pages(built, shop)
    files = configure(built, leaderboard, address)
    earlier = _earlier_files(folder, files, as_built) | _earlier_pages(folder, files)
    # A host may be serving the folder, so nothing is named before it is there.
    for name in sorted(files, key=lambda name: (name == "sw.js", name == "index.html")):
        partial = folder / f"{name}.partial"
        partial.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(files[name])
        partial.replace(folder / name)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
    return sorted(files)


def _earlier_files(folder: Path, files: dict[str, bytes], as_built: set[str]) -> set[str]:
    """What an earlier export may have left. Refuses a folder in which we would replace somebody else's file."""
    page, worker = folder / "index.html", folder / "sw.js"
    if page.exists() and is_our_page(page.read_bytes()):
        listings = "".join(file.read_text("utf-8") for file in (page, worker) if file.exists())
        pictures = {name for name in as_built if name.endswith(".jpg")}
        return pictures | set(re.findall(r'"(assets/[\w.-]+)"', listings))
    for name in sorted(files):
        if (folder / name).exists() and (folder / name).read_bytes() != files[name]:
            raise _not_ours(folder / name)
    return set()


def _earlier_pages(folder: Path, files: dict[str, bytes]) -> set[str]:
    """The pages that an earlier export wrote. The owner may have a sitemap or a board.html of their own."""
    present = {name for name in pages.possible_pages(files) if (folder / name).is_file()}
    ours = {name for name in present if pages.is_one_of_the_pages(name, (folder / name).read_bytes())}
    if theirs := (present - ours) & files.keys():
        raise _not_ours(folder / min(theirs))
    return ours


def _not_ours(file: Path) -> SiteError:
    return SiteError(f"{file} is not Dicecup's and would be replaced. Choose another folder.")
