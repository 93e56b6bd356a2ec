// What the build puts in front of `service-worker.js`.

declare const VERSION: string;
declare const FILES: string[];
