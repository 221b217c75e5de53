// The build writes these above the service worker's code.
declare const BUILD: string;
declare const ON_DEMAND: { url: string; integrity: string }[];
declare const PRECACHE: import("workbox-precaching").PrecacheEntry[];
