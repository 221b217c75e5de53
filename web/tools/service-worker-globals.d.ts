// The build writes these above the service worker's code.
declare const BUILD: string;
declare const FILES: { packed: Record<string, { url: string }>; rest: { url: string }[]; wholeHash: string };
declare const LANGUAGE_FILES: string[];
declare const PRECACHE: import("workbox-precaching").PrecacheEntry[];
