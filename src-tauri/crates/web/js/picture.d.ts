// What `web-picture` exports. The build writes `picture.js`.

export default function loadReader(): Promise<unknown>;

export function readPicture(file: Uint8Array, frame: string): string;
