// What py/suitruns/_app/openings.py and lesson.py make at build time.

interface OpeningCards extends Pick<TableView, "stamp" | "deal" | "drops" | "joins"> {
  /** The face-up cards in the order of the piles, with spaces between. */
  faces: string;
}

interface LessonColumn {
  faces: (string | null)[];
  /** How many cards come when it is picked up. */
  movable: number;
  label: string;
}

interface LessonStep {
  ask: string;
  columns: LessonColumn[];
  /** By "source-target". Only the right move has columns. */
  answers: Record<string, { say: string; columns: LessonColumn[] | null }>;
}

interface FirstWords {
  /** By number of suits. A column's label has the field {card}. */
  frames: Record<string, View & { table: TableView }>;
  names: Record<string, string>;
  /** A date in each month, with the fields {day} and {year}. */
  dates: string[];
  lesson: LessonStep[];
}

/** A download that failed, or a link that names no daily, gives nothing. */
interface FirstVisit {
  hash: string;
  day: string;
  suits: string;
  isChallenge: boolean;
  words: Promise<FirstWords | undefined>;
  cards: Promise<OpeningCards | undefined>;
}
