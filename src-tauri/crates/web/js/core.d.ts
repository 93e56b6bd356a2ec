// What `src/lib.rs` exports. The build writes `core.js`.

export default function loadCore(): Promise<unknown>;

export function openStorage(): Promise<void>;

export class Core {
  static start(): Core;
  call(command: string, args: string): Promise<string>;
  pauseAndFlush(): boolean;
}
