"""Reads and writes the page's IndexedDB from outside, for pictures, benchmarks and tests."""

from collections.abc import Mapping
from uuid import uuid4

from playwright.sync_api import Page

_TRANSACTION = """(saves) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("dicecup");
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("saves", "readwrite");
    const store = transaction.objectStore("saves");
    if (saves) store.clear();
    for (const key in saves) store.put(saves[key], key);
    const [keys, texts] = saves ? [] : [store.getAllKeys(), store.getAll()];
    transaction.oncomplete = () => resolve(keys && Object.fromEntries(keys.result.map((k, i) => [k, texts.result[i]])));
    transaction.onabort = () => reject(transaction.error);
    opening.result.close();
  };
})"""


def write_saves(page: Page, saves: Mapping[str, str]) -> None:
    """Replaces everything stored, under a new stamp. The page must be on the site's origin."""
    page.evaluate(_TRANSACTION, {**saves, "stamp": uuid4().hex})


def read_saves(page: Page) -> dict[str, str]:
    return dict(page.evaluate(_TRANSACTION, None))
