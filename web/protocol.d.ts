// Generated from py/suitruns/_app/protocol by `python -m suitruns_tools._protocol_types`. Do not edit.
// biome-ignore-all format: generated

type Send = (intent: Intent) => void;

type Intent =
  | { type: "advance" }
  | { type: "answer-tip"; setting: "one_tap" | "thumb_bar" | "four_colours"; wanted: boolean }
  | { type: "arrow"; direction: "left" | "right" | "up" | "down"; focus?: string | null }
  | { type: "cancel" }
  | { type: "change-setting"; name: string; value: string | boolean }
  | { type: "change-speed" }
  | { type: "choose"; mode: string }
  | { type: "choose-draft-game"; game: string }
  | { type: "choose-draft-pile"; pile: number; card?: number | null }
  | { type: "choose-plan"; index: number }
  | { type: "clear-history"; days_kept: number; unfinished?: boolean }
  | { type: "correct-card"; card?: number | null }
  | { type: "count-cards" }
  | { type: "deal" }
  | { type: "deal-number"; number?: string }
  | { type: "dismiss" }
  | { type: "drop"; card: number; pile: string; target: string }
  | { type: "edit-draft"; key: "games" | "text" | "clear" | "run" | "delete" | "undo" }
  | { type: "end"; confirmed?: boolean }
  | { type: "enter-card"; card: number }
  | { type: "enter-count"; count: number }
  | { type: "export" }
  | { type: "finish-for-me" }
  | { type: "follow-advice"; to_end?: boolean }
  | { type: "follow-position"; text?: string; confirmed?: boolean }
  | { type: "forget-followed"; confirmed?: boolean }
  | { type: "give-clue" }
  | { type: "go-back-to"; index: number }
  | { type: "hint"; proved?: boolean }
  | { type: "import"; text: string; size: number }
  | { type: "include-hidden-cards"; confirmed?: boolean }
  | { type: "invite-coach"; to: "this" | "new" | "any" | "none" }
  | { type: "judge-position"; text?: string; confirmed?: boolean }
  | { type: "language"; language: SpokenLanguage }
  | { type: "let-it-stand" }
  | { type: "light-lamp"; confirmed?: boolean }
  | { type: "look-further"; until: number }
  | { type: "make-room" }
  | { type: "mark-position" }
  | { type: "mend-count"; column: number; count?: number | null }
  | { type: "midnight" }
  | { type: "name-card"; face: number }
  | { type: "new-game" }
  | { type: "next-proven"; fragment: string }
  | { type: "next-puzzle"; series: string; habit?: string }
  | { type: "nudge" }
  | { type: "open-daily"; day?: string; suits?: number }
  | { type: "open-lesson"; lesson: string }
  | { type: "open-link"; fragment: string }
  | { type: "open-puzzle"; puzzle: string }
  | { type: "open-result"; uid: string }
  | { type: "pause" }
  | { type: "play-anyway"; fragment: string; position: string; lost: boolean }
  | { type: "play-on"; confirmed?: boolean }
  | { type: "play-position"; text?: string; afresh?: boolean }
  | { type: "press"; sends?: boolean }
  | { type: "read"; whole_table?: boolean }
  | { type: "redo" }
  | { type: "redo-to"; index: number }
  | { type: "relax-followed" }
  | { type: "restart" }
  | { type: "resume"; uid: string }
  | { type: "retry-puzzle" }
  | { type: "return-to-position"; is_reload: boolean }
  | { type: "return-to-puzzle"; tab: string }
  | { type: "review"; uid?: string; aside?: boolean }
  | { type: "secondary"; focus?: string | null }
  | { type: "seek"; index: number }
  | { type: "set-difficulty"; difficulty: "any" | "easy" | "medium" | "hard" }
  | { type: "set-practice"; games: string }
  | { type: "set-relaxed"; relaxed: boolean }
  | { type: "show-about" }
  | { type: "show-better"; confirmed?: boolean }
  | { type: "show-calendar"; day?: string }
  | { type: "show-challenge" }
  | { type: "show-coach" }
  | { type: "show-followed" }
  | { type: "show-games" }
  | { type: "show-help"; page?: "rules" | "controls" | "tips" | "points" }
  | { type: "show-history"; page?: number }
  | { type: "show-line"; better: boolean }
  | { type: "show-menu" }
  | { type: "show-moment"; index?: number | null }
  | { type: "show-number" }
  | { type: "show-position" }
  | { type: "show-report" }
  | { type: "show-result"; unfolded?: boolean }
  | { type: "show-settings" }
  | { type: "show-solution" }
  | { type: "show-statistics"; mode?: string }
  | { type: "show-text"; text: string }
  | { type: "show-this-game" }
  | { type: "show-today" }
  | { type: "show-training"; recent?: boolean }
  | { type: "show-unfinished"; page?: number }
  | { type: "start"; stored: Record<string, string>; tab_game: string; fragment: string; hidden: boolean; touch: boolean; about: About; language: SpokenLanguage; early: Array<EarlyPlay> }
  | { type: "step"; by: number }
  | { type: "step-back" }
  | { type: "stored"; state: string; trial: boolean | null }
  | { type: "study-further" }
  | { type: "switch"; mode: string }
  | { type: "sync"; changes: Record<string, string | null> }
  | { type: "take-back"; move: string }
  | { type: "take-over" }
  | { type: "tap"; pile: string; card?: number | null; whole_pile?: boolean; sends?: boolean }
  | { type: "try-moves" }
  | { type: "try-stretch-again"; with_idea?: boolean }
  | { type: "type-position"; text?: string }
  | { type: "undo" }
  | { type: "visibility"; hidden: boolean }
  | { type: "watch-plan" }
  | { type: "watch-replay" }
  | { type: "watch-solution"; from_start: boolean }
  | { type: "way-out"; confirmed?: boolean };

type Block =
  | TextBlock
  | ListBlock
  | TermsBlock
  | ButtonsBlock
  | FieldBlock
  | SelectableBlock
  | LinkBlock
  | PickerBlock
  | MedalBlock
  | StepperBlock
  | CalendarBlock
  | BadgedBlock
  | MedalsBlock
  | GridBlock
  | CurvesBlock
  | PositionBlock;

type PageEvent =
  | Happened
  | Halted
  | FocusMoved
  | Bound
  | Downloaded;

interface About {
  release: string;
  tracker: string;
  licences: string;
  browser: string;
  error: string;
}

interface Badged {
  badge: "gold" | "silver" | "bronze" | "won" | "ended" | "begun" | "unplayed" | "waiting" | "done";
  late: boolean;
  control: Control;
  more?: Control;
}

interface BadgedBlock {
  kind: "dailies" | "items" | "history";
  label: string;
  items: Array<Badged>;
}

interface Binding {
  keys: Array<string>;
  buttons: Array<number>;
  intent: Intent;
  repeats: boolean;
}

interface Bound {
  kind: "bindings";
  bindings: Array<Binding>;
}

interface ButtonsBlock {
  kind: "buttons";
  buttons: Array<Control>;
  label: string;
  captioned: boolean;
  style: "row" | "fold" | "tiles" | "rows" | "tabs" | "segments" | "chips" | "links" | "keypad";
}

interface CalendarBlock {
  kind: "calendar";
  month: StepperBlock;
  weekday: number;
  days: Array<CalendarDay>;
}

interface CalendarDay {
  control: Control;
  dailies: Array<Standing>;
  today: boolean;
  counts: boolean;
}

interface Caption {
  badge: "gold" | "silver" | "bronze" | "won" | "ended" | "begun" | "unplayed" | "waiting" | "done";
  late: boolean;
  text: string;
}

interface ChartView {
  heading: string;
  accuracy: string;
  working: string;
  chances: Array<number>;
  ceiling: [number, string];
  deals: Array<number>;
  runs: Array<number>;
  moments: Array<MomentView>;
  legend: Array<[string, string]>;
}

interface ClockView {
  banked: number;
  since: number | null;
}

interface Control {
  id: string;
  label: string;
  intent?: Intent;
  submits?: string;
  share?: Shared;
  copy?: string;
  types?: string;
  keys?: Array<string>;
  upload?: number;
  name?: string;
  detail?: string;
  badge?: string;
  icon?: string;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
}

interface CountView {
  title: string;
  rows: Array<Array<string>>;
  note: string;
}

interface Curve {
  name: string;
  value: string;
  detail: string;
  points: Array<number>;
  level: number;
}

interface CurvesBlock {
  kind: "curves";
  curves: Array<Curve>;
}

interface DialogView {
  id: string;
  title: string;
  blocks: Array<Block>;
  buttons: Array<Control>;
  error: string;
  size?: "wide" | "tall";
}

interface Downloaded {
  kind: "download";
  name: string;
  text: string;
}

interface DraftCard {
  look: "down" | "black" | "red" | "blank";
  text: string;
  chosen: boolean;
  intent: Intent | null;
}

interface DraftPile {
  control: Control;
  kind: "column" | "cell" | "stock" | "foundations";
  cards: Array<DraftCard>;
}

interface EarlyMove {
  card: number;
  pile: string;
  target: string;
}

interface EarlyPlay {
  stamp: string;
  game: string;
  link: string;
  day: string;
  moves: Array<EarlyMove>;
  held: number | null;
}

interface FieldBlock {
  kind: "field";
  name: string;
  label: string;
  lines: number;
}

interface FocusMoved {
  kind: "focus";
  control: string | null;
}

interface GameTile {
  control: Control;
  gist: string;
  badge: string;
  miniature: Array<[number, number, string]>;
}

interface GridBlock {
  kind: "grid";
  rows: Array<Array<string>>;
}

interface Halted {
  kind: "lifted" | "carried";
  stops: Array<Array<PileView>>;
}

interface Happened {
  kind: "picked" | "moved" | "dealt" | "undone" | "refused" | "hinted" | "shuffled" | "won" | "earned";
}

interface LampView {
  verdict: "winnable" | "lost" | "thinking" | "undecided";
  label: string;
}

interface LinkBlock {
  kind: "link";
  label: string;
  url: string;
}

interface ListBlock {
  kind: "list";
  items: Array<string>;
}

interface MarkedMove {
  kind: "hint" | "losing" | "winning" | "differs" | "quiet";
  cards: Array<number>;
  target: string;
}

interface MedalBlock {
  kind: "medal";
  medal: "gold" | "silver" | "bronze" | null;
  title: string;
  cheer: string;
  progress?: number;
}

interface MedalsBlock {
  kind: "medals";
  items: Array<Caption>;
}

interface MomentView {
  kind: "opening" | "mistake" | "find" | "luck" | "last" | "par" | "ending";
  at: number;
  label: string;
  number: string;
  chosen: boolean;
}

interface PageTime {
  tick: number;
  epoch: number;
  today: string;
  until_midnight: number;
}

interface PanelView {
  notes: Array<string>;
  more: Control | null;
}

interface PickerBlock {
  kind: "picker";
  games: Array<GameTile>;
}

interface PileView {
  name: string;
  kind: "column" | "cell" | "reserve" | "stock" | "foundation";
  cards: Array<[number, string | null]>;
  caption?: string;
  takes?: "any" | "king";
  breaks?: Array<number>;
  row?: number;
  deals?: number;
  runs?: string;
}

interface PlanView {
  steps: Array<string>;
  made: number;
}

interface PositionBlock {
  kind: "position";
  text: string | null;
  tools: Array<Control>;
  choices: Array<Control>;
  piles: Array<DraftPile>;
  prompt: string;
  caption: string;
  counts: Array<Control>;
  pad: Array<Control>;
  fault: string;
}

interface Readouts {
  score: number;
  moves: number;
  clock: ClockView | null;
}

interface Reply {
  serial: number | null;
  view: View;
  events: Array<PageEvent>;
  say: string;
  toast: string;
  writes: Record<string, Array<[string, string | null]>> | null;
}

interface SelectableBlock {
  kind: "selectable";
  label: string;
  text: string;
}

interface Settings {
  sound: boolean;
  four_colours: boolean;
  left_handed: boolean;
  lamp: boolean;
  coach: boolean;
  coach_level: "all" | "big";
  one_tap: boolean;
  thumb_bar: boolean;
  carry: boolean;
  shade: boolean;
  calm: boolean;
  relaxed: boolean;
  large: boolean;
  theme: "auto" | "light" | "dark";
  felt: "green" | "blue" | "wine";
  back: "web" | "lattice" | "waves";
  motion: "normal" | "slow" | "fast" | "none";
  language: string;
  difficulty: Record<string, "any" | "easy" | "medium" | "hard">;
}

interface Shared {
  text: string;
  fragment: string;
}

interface SpokenLanguage {
  code: string;
  catalogue: string;
  choices: Array<[string, string]>;
  number_marks?: string;
}

interface Standing {
  badge: "gold" | "silver" | "bronze" | "won" | "ended" | "begun" | "unplayed" | "waiting" | "done";
  late: boolean;
}

interface StepperBlock {
  kind: "stepper";
  title: string;
  previous: Control;
  next: Control;
}

interface StorageView {
  game: string;
}

interface TableView {
  stamp: string;
  deal: string;
  alternates: boolean;
  piles: Array<PileView>;
  labels: Record<string, string>;
  paused: boolean;
  live: boolean;
  drops: Record<number, Array<string>>;
  joins: Record<number, Array<string>>;
  carried: Array<number>;
  followers: Record<number, Array<number>>;
  blocked: Array<number>;
  blank: Array<number>;
  held: Array<number>;
  sent: Array<number>;
  marks: Array<MarkedMove>;
  cursor: string;
  count?: CountView;
}

interface TermsBlock {
  kind: "terms" | "figures";
  rows: Array<[string, string]>;
}

interface TextBlock {
  kind: "text" | "note" | "heading";
  text: string;
}

interface TimelineView {
  at: number;
  length: number;
  label: string;
  verdicts: Array<"winnable" | "lost" | "thinking" | "undecided">;
  review?: ChartView;
  steps?: Array<Control>;
}

interface TrayView {
  message: string;
  hint: "proved" | "guess" | "lost" | null;
  plan: PlanView | null;
  lines: Array<string>;
  buttons: Array<Control>;
  switch: Array<Control>;
  thinking: boolean;
  timeline: TimelineView | null;
  panel: PanelView | null;
}

interface View {
  state: "loading" | "playing" | "paused" | "won" | "ended";
  settings: Settings;
  title: string;
  subtitle: string;
  readouts: Readouts;
  progress: string;
  record: string;
  lamp: LampView | null;
  clean: boolean;
  bar: Array<Control>;
  tray: TrayView;
  dialog: DialogView | null;
  table: TableView | null;
  storage: StorageView;
  advance: number | null;
  keeps_until: string | null;
}
