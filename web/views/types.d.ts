// What crosses the bridge. py/dicecup/app/bridge.py is the other side.

// biome-ignore lint/suspicious/noExplicitAny: each kind has fields of its own, which its Python maker documents
type Fields = Record<string, any>;

export type Intent = { type: string } & Fields;
export type Cue = { type: string } & Fields;
export type Effect = { type: string; id?: number } & Fields;
export type Block = { kind: string } & Fields;
export type Control = { id: string; label: string; enabled: boolean; pressed?: boolean } & Fields;

export interface Status {
  text: string;
  detail?: string;
  coach?: boolean;
  /** Where there is room only for the status or the keypad, this one wins. */
  urgent?: boolean;
}

export interface Result {
  headline: string;
  figure?: number;
  winner?: boolean;
  proud: boolean;
  lines: string[];
  unlocked: string[];
  again: Control;
  more: Control[];
}

export type Table = {
  screen: "five-dice" | "drop-dead" | "setup";
  game: string;
  slot: string;
  theme: string;
  title: string;
  subtitle: string;
  menu: Control;
  sound: Control;
  pause: Control;
  playing: boolean;
  awake?: boolean;
  keys: Record<string, string>;
  status: Status;
  roll: Control;
  /** Added by the page, when the notice is shown in the status line's place. */
  notice?: Notice | null;
  keypad?: Control[];
  result?: Result;
} & Fields;

export interface Panel {
  title: string;
  depth: number;
  small?: boolean;
  blocks: Block[];
  footer: Control[];
  back: Control | null;
  close: Control;
}

export interface Notice {
  text: string;
  action: Control | null;
}

export interface View {
  table: Table;
  panel?: Panel | null;
  cover?: { title: string; resume: Control } | null;
  notice?: Notice | null;
}

export interface Reply {
  rev: number;
  view: View | null;
  writes: Record<string, string | null>;
  cues: Cue[];
  effects: Effect[];
}
