// Saves in a portal's own storage. It has no transactions, so everything goes under one key.

const KEY = "dicecup";

/** @type {(storage: import("../host.js").HostStorage, stampKey: string) => import("../storage.js").Shelf} */
export function portalShelf(storage, stampKey) {
  /** @returns {import("../storage.js").Entries} */
  function everything() {
    const text = storage.getItem(KEY) ?? "{}";
    try {
      return { ...JSON.parse(text) };
    } catch {
      return { settings: text }; // where Python will find it, and set it aside
    }
  }

  return {
    async read(spans) {
      const entries = Object.entries(everything()).sort(([a], [b]) => (a < b ? 1 : -1));
      const found = spans.map(({ from, to, limit }) =>
        entries.filter(([key]) => from <= key && key < to).slice(0, limit),
      );
      return Object.fromEntries(found.flat());
    },
    async write(changes, mayWrite) {
      const entries = everything();
      if (!mayWrite(entries[stampKey])) return false;
      for (const [key, text] of changes) {
        if (text === null) delete entries[key];
        else entries[key] = text;
      }
      storage.setItem(KEY, JSON.stringify(entries));
      return true;
    },
  };
}
