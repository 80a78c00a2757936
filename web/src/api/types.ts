// Generated from docs/openapi.json by `npm run build`. Do not edit.

/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedLanguage".
 */
export type AskedLanguage = "en" | "id";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ScoreUnit".
 */
export type ScoreUnit = "win_share" | "points" | "hundredths" | "discs";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Turn".
 */
export type Turn = number | ("chance" | null);
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Board".
 */
export type Board =
  | (Grid & {
      kind: "grid";
    })
  | (Outline & {
      kind: "tree";
    })
  | (Race & {
      kind: "race";
    })
  | (Tiles & {
      kind: "tiles";
    })
  | (Labels & {
      kind: "labels";
    })
  | (Pits & {
      kind: "pits";
    })
  | (Piles & {
      kind: "piles";
    })
  | (Picture & {
      kind: "picture";
    });
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Look".
 */
export type Look = "marks" | "counters" | "discs" | "checkers" | "chessmen" | "stones" | "points";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Ground".
 */
export type Ground = "yard" | "track" | "safe" | "column" | "home";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Shape".
 */
export type Shape = "square" | "point" | "line";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Value".
 */
export type Value = number | ("inf" | "-inf");
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Verdict".
 */
export type Verdict = "best" | "good" | "inaccuracy" | "mistake" | "blunder";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedEnding".
 */
export type AskedEnding =
  | {
      resigned: number;
    }
  | {
      time: number;
    }
  | "agreed";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedEdit".
 */
export type AskedEdit =
  | {
      move: string;
    }
  | "promote"
  | "delete"
  | {
      comment: string;
    }
  | {
      verdict: number;
    }
  | {
      tags: [string, string][];
    }
  | {
      rules: string;
    }
  | {
      merge: string;
    };
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedAction".
 */
export type AskedAction =
  | "look"
  | "view"
  | "advance"
  | {
      move: string;
    }
  | "undo"
  | {
      mark: string;
    };
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Phase".
 */
export type Phase = "deal" | "check" | "roll" | "person" | "agent" | "pass" | "over" | "count";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "RouteReply".
 */
export type RouteReply = {
  found: boolean;
  length: number | null;
  steps: number | null;
  points: number;
  path: [number, number][];
  expanded: number;
  exact: boolean;
  seconds: number;
  notes: string[];
} & RouteReply1;
export type RouteReply1 =
  | (
      | {
          text: string;
        }
      | {
          svg: string;
        }
      | {
          png: string;
        }
    )
  | unknown;
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ScenarioLine".
 */
export type ScenarioLine = {
  number: number;
  found?: boolean;
  length?: number | null;
  steps?: number | null;
  points?: number;
  path?: [number, number][];
  expanded?: number;
  exact?: boolean;
  seconds?: number;
  notes?: string[];
  expected: number | null;
  correct: boolean | null;
  error: string | null;
} & ScenarioLine1;
export type ScenarioLine1 =
  | (
      | {
          text: string;
        }
      | {
          svg: string;
        }
      | {
          png: string;
        }
    )
  | unknown;
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MazeStatus".
 */
export type MazeStatus = "playing" | "won" | "lost";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedMazeAction".
 */
export type AskedMazeAction =
  | "look"
  | {
      move: string;
    }
  | "hint"
  | "solve"
  | "next"
  | "retry";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MazeExplainReply".
 */
export type MazeExplainReply = {
  found: boolean;
  length: number | null;
  steps: number | null;
  points: number;
  path: [number, number][];
  expanded: number;
  exact: boolean;
  seconds: number;
  notes: string[];
  events: Step[];
  tree: TraceNode[];
  tables: Table[];
  cuts: number;
  pruned?: number[] | null;
  parting?: string | null;
  files?: Files;
} & MazeExplainReply1;
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "NodeStatus".
 */
export type NodeStatus = "open" | "done" | "cut" | "live" | "expanding" | "dead" | "goal";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Bound".
 */
export type Bound = "lower" | "upper";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Role".
 */
export type Role = "max" | "min" | "chance" | "seat";
export type MazeExplainReply1 =
  | (
      | {
          text: string;
        }
      | {
          svg: string;
        }
      | {
          png: string;
        }
    )
  | unknown;
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Grade".
 */
export type Grade = "inaccuracy" | "mistake" | "blunder";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedExerciseKind".
 */
export type AskedExerciseKind =
  "minimax" | "alphabeta" | "expectimax" | "backtracking" | "negamax" | "bfs" | "astar" | "greedy" | "branch-and-bound";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ExerciseKind".
 */
export type ExerciseKind =
  "minimax" | "alphabeta" | "expectimax" | "backtracking" | "negamax" | "bfs" | "astar" | "greedy" | "branch-and-bound";
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ErrorKind".
 */
export type ErrorKind = "input" | "limit" | "cancelled" | "busy" | "internal";

export interface Commands {
  games: {
    request: {
      lang?: AskedLanguage;
    };
    reply: GamesReply;
    progress: never;
  };
  agents: {
    request: {
      game?: string | null;
      lang?: AskedLanguage;
    };
    reply: AgentsReply;
    progress: never;
  };
  show: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      lang?: AskedLanguage;
    };
    reply: ShowReply;
    progress: never;
  };
  arrange: {
    request: {
      game: string;
      rows: string[];
      turn: number;
      lang?: AskedLanguage;
    };
    reply: ShowReply;
    progress: never;
  };
  best: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      agent?: string | null;
      session?: string | null;
      lang?: AskedLanguage;
    };
    reply: BestReply;
    progress: never;
  };
  why: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      move?: string | null;
      agent?: string | null;
      session?: string | null;
      lang?: AskedLanguage;
    };
    reply: Why;
    progress: never;
  };
  analyse: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      lines?: number | null;
      time?: string | null;
      session?: string | null;
      lang?: AskedLanguage;
    };
    reply: Analysis;
    progress: Analysis;
  };
  solve: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      threads?: number | null;
      time?: string | null;
      lang?: AskedLanguage;
    };
    reply: SolveReply;
    progress: never;
  };
  suite: {
    request: {
      game: string;
      threads?: number | null;
      time?: string | null;
      agent?: string | null;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: SuiteSummary & {
      positions: SuiteLine[];
    };
    progress: never;
  };
  perft: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      depth: number;
      divide?: boolean;
      lang?: AskedLanguage;
    };
    reply: PerftReply;
    progress: never;
  };
  records: {
    request: {
      game: string;
      to?: string | null;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: RecordsSummary & {
      games: RecordLine[];
    };
    progress: never;
  };
  detect: {
    request: {
      game: string;
      file_name?: string | null;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: DetectReply;
    progress: never;
  };
  open: {
    request: {
      game: string;
      number?: number | null;
      ply?: number | null;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: OpenReply;
    progress: never;
  };
  study: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      players?: string[];
      ending?: AskedEnding | null;
      number?: number | null;
      study?: AskedStudy | null;
      at?: number[] | null;
      edit?: AskedEdit | null;
      format?: string | null;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: StudyReply;
    progress: never;
  };
  save: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      players?: string[];
      format?: string | null;
      ending?: AskedEnding | null;
      date?: string | null;
      clock?: string | null;
      lang?: AskedLanguage;
    };
    reply: SaveReply;
    progress: never;
  };
  play: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      players?: string[];
      action?: AskedAction;
      session?: string | null;
      lang?: AskedLanguage;
    };
    reply: PlayReply;
    progress: never;
  };
  match: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      players: string[];
      games?: number | null;
      threads?: number | null;
      random_plies?: number | null;
      clock?: string | null;
      margin?: string | null;
      sprt?: string | null;
      lang?: AskedLanguage;
    };
    reply: MatchReply;
    progress: Progress;
  };
  experiment: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      players: string[];
      games?: number | null;
      threads?: number | null;
      random_plies?: number | null;
      clock?: string | null;
      margin?: string | null;
      sprt?: string | null;
      lang?: AskedLanguage;
      log?: string;
    };
    reply: ExperimentReply;
    progress: ExperimentProgress;
  };
  bench: {
    request: {
      lang?: AskedLanguage;
    };
    reply: BenchReply;
    progress: never;
  };
  maze_generate: {
    request: {
      /**
       * @minItems 2
       * @maxItems 2
       */
      size?: [number, number] | null;
      seed?: number;
      level?: number | null;
      generator?: string | null;
      loops?: number | null;
      obstacles?: number | null;
      slow?: number | null;
      points?: number | null;
      extras?: number | null;
      portals?: number | null;
      spare?: number | null;
      lang?: AskedLanguage;
    };
    reply: GenerateReply;
    progress: never;
  };
  maze_solve: {
    request: {
      agent?: string | null;
      diagonal?: boolean;
      order?: string | null;
      /**
       * @minItems 2
       * @maxItems 2
       */
      start?: [number, number] | null;
      /**
       * @minItems 2
       * @maxItems 2
       */
      exit?: [number, number] | null;
      wall?: number | null;
      time?: number | null;
      legend?: string | null;
      format?: string | null;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: RouteReply;
    progress: never;
  };
  maze_scenarios: {
    request: {
      agent?: string | null;
      diagonal?: boolean;
      order?: string | null;
      /**
       * @minItems 2
       * @maxItems 2
       */
      start?: [number, number] | null;
      /**
       * @minItems 2
       * @maxItems 2
       */
      exit?: [number, number] | null;
      wall?: number | null;
      time?: number | null;
      legend?: string | null;
      format?: string | null;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
      scenarios?: string;
    };
    reply: ScenarioSummary & {
      routes: ScenarioLine[];
    };
    progress: never;
  };
  maze_open: {
    request: {
      /**
       * @minItems 2
       * @maxItems 2
       */
      start?: [number, number] | null;
      /**
       * @minItems 2
       * @maxItems 2
       */
      exit?: [number, number] | null;
      wall?: number | null;
      time?: number | null;
      legend?: string | null;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: GameReply;
    progress: never;
  };
  maze_play: {
    request: {
      seed?: number;
      level?: number;
      carried?: number;
      maze?: string | null;
      moves?: string;
      seconds?: number | null;
      action?: AskedMazeAction;
      lang?: AskedLanguage;
    };
    reply: GameReply;
    progress: never;
  };
  maze_explain: {
    request: {
      agent?: string | null;
      diagonal?: boolean;
      order?: string | null;
      /**
       * @minItems 2
       * @maxItems 2
       */
      start?: [number, number] | null;
      /**
       * @minItems 2
       * @maxItems 2
       */
      exit?: [number, number] | null;
      wall?: number | null;
      time?: number | null;
      legend?: string | null;
      nodes?: number | null;
      open?: number | null;
      no_boards?: boolean;
      formats?: string[];
      no_caption?: boolean;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: MazeExplainReply;
    progress: never;
  };
  explain: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      agent?: string | null;
      move?: string | null;
      nodes?: number | null;
      open?: number | null;
      no_boards?: boolean;
      deeper?: string | null;
      against?: string | null;
      formats?: string[];
      no_caption?: boolean;
      lang?: AskedLanguage;
    };
    reply: ExplainReply;
    progress: never;
  };
  compare: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      agents: string[];
      depths?: string | null;
      positions?: string[];
      random?: number | null;
      repeats?: number | null;
      chart?: string | null;
      no_caption?: boolean;
      formats?: string[];
      lang?: AskedLanguage;
    };
    reply: CompareReply;
    progress: Progress;
  };
  flow: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      players?: string[];
      general?: boolean;
      formats?: string[];
      no_caption?: boolean;
      lang?: AskedLanguage;
    };
    reply: FlowReply;
    progress: never;
  };
  draw: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      no_caption?: boolean;
      formats?: string[];
      lang?: AskedLanguage;
    };
    reply: DrawReply;
    progress: never;
  };
  review: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      number?: number | null;
      agent?: string | null;
      formats?: string[];
      no_caption?: boolean;
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: ReviewReply;
    progress: Progress;
  };
  exercise: {
    request: {
      kind?: string;
      difficulty?: string | null;
      depth?: number | null;
      branching?: number | null;
      /**
       * @minItems 2
       * @maxItems 2
       */
      size?: [number, number] | null;
      prune?: string | null;
      students?: number | null;
      names?: string[];
      roster?: AskedListedStudent[];
      questions?: number | null;
      position?: string | null;
      seed?: number;
      set?: AskedExercise | null;
      key?: boolean;
      formats?: string[];
      lang?: AskedLanguage;
    };
    reply: ExerciseReply;
    progress: never;
  };
  mark: {
    request: {
      set: AskedExercise;
      answer?: string | null;
      student?: string | null;
      question?: number | null;
      formats?: string[];
      lang?: AskedLanguage;
      text?: string;
      base64?: string;
    };
    reply: MarkReply;
    progress: never;
  };
  check: {
    request: {
      game: string;
      seed?: number;
      lang?: AskedLanguage;
    };
    reply: CheckReply;
    progress: never;
  };
  grade: {
    request: {
      algorithm: string;
      agent: string;
      prune?: string | null;
      student?: string | null;
      seed?: number;
      formats?: string[];
      lang?: AskedLanguage;
    };
    reply: GradeReply;
    progress: never;
  };
  train: {
    request: {
      game: string;
      position?: string | null;
      moves?: string[];
      seed?: number;
      recorded?: number;
      dead?: string[] | null;
      result?: string | null;
      seat?: number | null;
      method: string;
      games: number;
      against?: string[];
      lang?: AskedLanguage;
    };
    reply: TrainReply;
    progress: never;
  };
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "GamesReply".
 */
export interface GamesReply {
  games: GameInfo[];
  puzzles: PuzzleInfo[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "GameInfo".
 */
export interface GameInfo {
  name: string;
  aliases: string[];
  presets: Preset[];
  about: string;
  seats: number;
  options: OptionInfo[];
  agents: string[];
  formats: string[];
  pieces: string[];
  title: string;
  blurb: string;
  rules: string;
  chance: boolean;
  hidden_information: boolean;
  takes_clock: boolean;
  ends_in_count: boolean;
  score_unit: ScoreUnit;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Preset".
 */
export interface Preset {
  name: string;
  spec: string;
  title: string;
  blurb: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "OptionInfo".
 */
export interface OptionInfo {
  name: string;
  accepts: string;
  default: string | null;
  about: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "PuzzleInfo".
 */
export interface PuzzleInfo {
  name: string;
  aliases: string[];
  title: string;
  about: string;
  options: OptionInfo[];
  agents: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AgentsReply".
 */
export interface AgentsReply {
  agents: AgentInfo[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AgentInfo".
 */
export interface AgentInfo {
  name: string;
  about: string;
  options: OptionInfo[];
  level_ratings?: number[] | null;
  games: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ShowReply".
 */
export interface ShowReply {
  position: string;
  turn: Turn;
  legal: string[];
  legal_text: string[];
  ending?: string | null;
  payoffs: number[] | null;
  cannot_win?: number[];
  seats: string[];
  teams?: number[];
  tally: number[] | null;
  board: Board;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Grid".
 */
export interface Grid {
  look: Look;
  columns: string[];
  rows: string[];
  cells: Cell[];
  routes?: Route[];
  near_seat?: number | null;
  lines?: number[][];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Cell".
 */
export interface Cell {
  seat: number | null;
  symbol: string | null;
  move: string | null;
  winning: boolean;
  marked?: boolean;
  name?: string | null;
  territory?: number | null;
  doubtful?: boolean;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Route".
 */
export interface Route {
  move: string;
  cells: number[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Outline".
 */
export interface Outline {
  nodes: OutlineNode[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "OutlineNode".
 */
export interface OutlineNode {
  depth: number;
  name: string | null;
  label: string;
  seat?: number | null;
  odds?: string | null;
  value?: string | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Race".
 */
export interface Race {
  size: number;
  squares: Square[];
  pawns: Pawn[];
  die: number | null;
  seat: number;
  walks?: Walk[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Square".
 */
export interface Square {
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  ground: Ground;
  seat: number | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Pawn".
 */
export interface Pawn {
  seat: number;
  progress: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Walk".
 */
export interface Walk {
  move: string;
  from: number;
  squares: [number, number][];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Tiles".
 */
export interface Tiles {
  hands: Hand[];
  chain: Laid[];
  ends: number[];
  boneyard: number;
  offers?: Offer[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Hand".
 */
export interface Hand {
  tiles: [number, number][];
  unseen: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Laid".
 */
export interface Laid {
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
  on: number | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Offer".
 */
export interface Offer {
  move: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  tile: [number, number];
  on: number | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Labels".
 */
export interface Labels {
  rows: string[][];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Pits".
 */
export interface Pits {
  counts: number[];
  sowings?: Sowing[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Sowing".
 */
export interface Sowing {
  move: string;
  steps: [number, number][];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Piles".
 */
export interface Piles {
  counts: number[];
  takes?: Take[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Take".
 */
export interface Take {
  move: string;
  pile: number;
  left: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Picture".
 */
export interface Picture {
  cells: PictureCell[];
  routes?: Route[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "PictureCell".
 */
export interface PictureCell {
  shape: Shape;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  ends?: [[number, number], [number, number]] | null;
  seat?: number | null;
  label?: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "BestReply".
 */
export interface BestReply {
  move: string;
  value: Value | null;
  max_value?: Value | null;
  values?: number[];
  decided_in?: number | null;
  pv: string[];
  pv_text: string[];
  nodes: number;
  seconds: number;
  depth?: number | null;
  simulations?: number | null;
  lines?: Variation[];
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Variation".
 */
export interface Variation {
  move: string;
  value: Value | null;
  decided_in?: number | null;
  pv: string[];
  pv_text: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Why".
 */
export interface Why {
  move: string;
  text: string;
  seat: number;
  verdict: Verdict;
  reasons: Reason[];
  value: Value | null;
  share: number | null;
  best: string;
  ownership?: number[];
  expected_lead?: number | null;
  judge: string;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Reason".
 */
export interface Reason {
  kind: string;
  seat: number;
  text: string;
  line: string[];
  line_text: string[];
  cells: string[];
  places: number[];
  arrows: Arrow[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Arrow".
 */
export interface Arrow {
  seat: number;
  places: number[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Analysis".
 */
export interface Analysis {
  seat: number;
  candidates: Candidate[];
  in_shares: boolean;
  depth: number | null;
  nodes: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Candidate".
 */
export interface Candidate {
  move: string;
  value: Value | null;
  share: number | null;
  decided_in: number | null;
  pv: string[];
  pv_text: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "SolveReply".
 */
export interface SolveReply {
  move: string | null;
  value: Value | null;
  max_value?: Value | null;
  at_least?: boolean;
  decided_in: number | null;
  pv: string[];
  pv_text: string[];
  nodes: number;
  seconds: number;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "SuiteSummary".
 */
export interface SuiteSummary {
  count: number;
  right: number;
  wrong: number;
  errors: number;
  nodes: number;
  seconds: number;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "SuiteLine".
 */
export interface SuiteLine {
  number: number;
  move: string | null;
  value: Value | null;
  max_value?: Value | null;
  at_least?: boolean;
  decided_in: number | null;
  pv: string[];
  pv_text: string[];
  nodes: number;
  seconds: number;
  notes: string[];
  expected: Value | null;
  correct: boolean | null;
  error: string | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "PerftReply".
 */
export interface PerftReply {
  leaves: number;
  seconds: number;
  divide?: Branch[] | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Branch".
 */
export interface Branch {
  move: string;
  leaves: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "RecordsSummary".
 */
export interface RecordsSummary {
  count: number;
  errors: number;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "RecordLine".
 */
export interface RecordLine {
  number: number;
  line: number | null;
  moves: string[];
  position: string | null;
  error: string | null;
  start: string | null;
  headers: {
    [k: string]: string;
  };
  names: string[];
  text?: string | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "DetectReply".
 */
export interface DetectReply {
  game: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "OpenReply".
 */
export interface OpenReply {
  game: string;
  position: string | null;
  moves: string[];
  seed: number;
  recorded?: number;
  dead?: string[] | null;
  result?: string | null;
  seat?: number | null;
  players: string[];
  dealt: boolean;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedStudy".
 */
export interface AskedStudy {
  record: string;
  imported: boolean;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "StudyReply".
 */
export interface StudyReply {
  study: Study;
  at: number[];
  setup: Setup;
  lines: StudyLine[];
  tags: [string, string][];
  names: string[];
  players: string[];
  text?: string | null;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Study".
 */
export interface Study {
  record: string;
  imported: boolean;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Setup".
 */
export interface Setup {
  game: string;
  position: string | null;
  moves: string[];
  seed: number;
  recorded?: number;
  dead?: string[] | null;
  result?: string | null;
  seat?: number | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "StudyLine".
 */
export interface StudyLine {
  path: number[];
  comments: string[];
  moves: StudyMove[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "StudyMove".
 */
export interface StudyMove {
  move: string;
  text: string;
  number: string;
  seat: number | null;
  comments?: string[];
  glyphs?: number[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "SaveReply".
 */
export interface SaveReply {
  text: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "PlayReply".
 */
export interface PlayReply {
  setup: Setup;
  players: string[];
  phase: Phase;
  position: string;
  turn: Turn;
  legal: string[];
  legal_text: string[];
  ending?: string | null;
  payoffs: number[] | null;
  cannot_win?: number[];
  seats: string[];
  teams?: number[];
  tally: number[] | null;
  board: Board;
  notes: string[];
  history: PlayedMove[];
  decision: BestReply | null;
  remark?: string | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "PlayedMove".
 */
export interface PlayedMove {
  seat: number | null;
  move: string;
  text: string;
  number: string;
  phase: Phase;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MatchReply".
 */
export interface MatchReply {
  games: number;
  distinct: number;
  players: MatchPlayer[];
  comparisons: MatchComparison[];
  seats: MatchSeat[];
  sprt?: MatchTest | null;
  seconds: number;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MatchPlayer".
 */
export interface MatchPlayer {
  agent: string;
  name: string;
  score: number;
  low: number;
  high: number;
  elo: number | null;
  elo_low: number | null;
  elo_high: number | null;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  by_seat: (number | null)[];
  seconds_a_move: number | null;
  nodes_a_move: number | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MatchComparison".
 */
export interface MatchComparison {
  /**
   * @minItems 2
   * @maxItems 2
   */
  players: [number, number];
  games: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  difference: number;
  low: number;
  high: number;
  p: number;
  significant: boolean;
  verdict: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MatchSeat".
 */
export interface MatchSeat {
  name: string;
  score: number;
  low: number;
  high: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MatchTest".
 */
export interface MatchTest {
  llr: number;
  lower: number;
  upper: number;
  passed: boolean | null;
  verdict: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Progress".
 */
export interface Progress {
  done: number;
  total: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ExperimentReply".
 */
export interface ExperimentReply {
  games: number;
  distinct: number;
  players: MatchPlayer[];
  comparisons: MatchComparison[];
  seats: MatchSeat[];
  sprt?: MatchTest | null;
  seconds: number;
  notes: string[];
  played: ExperimentGame[];
  files: Files;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ExperimentGame".
 */
export interface ExperimentGame {
  setup: Setup;
  players: number[];
  payoffs: number[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Files".
 */
export interface Files {
  [k: string]: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ExperimentProgress".
 */
export interface ExperimentProgress {
  games: number;
  distinct: number;
  players: MatchPlayer[];
  comparisons: MatchComparison[];
  seats: MatchSeat[];
  sprt?: MatchTest | null;
  seconds: number;
  notes: string[];
  played: ExperimentGame[];
  log: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "BenchReply".
 */
export interface BenchReply {
  signature: number;
  seconds: number;
  runs: BenchRun[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "BenchRun".
 */
export interface BenchRun {
  game: string;
  agent: string;
  nodes: number;
  seconds: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "GenerateReply".
 */
export interface GenerateReply {
  text: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ScenarioSummary".
 */
export interface ScenarioSummary {
  count: number;
  right: number;
  wrong: number;
  errors: number;
  seconds: number;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "GameReply".
 */
export interface GameReply {
  game: MazeGame;
  status: MazeStatus;
  rows: string[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  clock: number | null;
  score: number;
  route: string;
  path: [number, number][];
  news: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MazeGame".
 */
export interface MazeGame {
  seed: number;
  level: number;
  carried: number;
  maze: string | null;
  moves: string;
  seconds: number | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Step".
 */
export interface Step {
  kind: string;
  node: number | null;
  text: string;
  moves?: string[];
  terms?: Term[];
  changes: Change[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Term".
 */
export interface Term {
  name: string;
  weight: number;
  value: number;
  working?: Working | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Working".
 */
export interface Working {
  /**
   * @minItems 2
   * @maxItems 2
   */
  counts: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  items: [string[], string[]];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Change".
 */
export interface Change {
  node: number;
  status: NodeStatus;
  value?: Value | null;
  bound?: Bound | null;
  values?: number[];
  alpha?: Value | null;
  beta?: Value | null;
  visits?: number | null;
  exploration?: number | null;
  cost?: Value | null;
  estimate?: Value | null;
  remarks?: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "TraceNode".
 */
export interface TraceNode {
  parent: number | null;
  number?: number | null;
  move?: string | null;
  text: string;
  name?: string | null;
  leaf?: number | null;
  role?: Role | null;
  seat?: number | null;
  odds?: Value | null;
  best: boolean;
  hidden: number;
  hidden_cuts?: number | null;
  status: NodeStatus;
  value?: Value | null;
  bound?: Bound | null;
  values?: number[];
  alpha?: Value | null;
  beta?: Value | null;
  visits?: number | null;
  exploration?: number | null;
  cost?: Value | null;
  estimate?: Value | null;
  remarks?: string[];
  board?: Board | null;
  given?: string | null;
  lit?: number[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  cell?: [number, number] | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Table".
 */
export interface Table {
  headings: string[];
  rows: string[][];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ExplainReply".
 */
export interface ExplainReply {
  move: string;
  value: Value | null;
  max_value?: Value | null;
  values?: number[];
  decided_in?: number | null;
  pv: string[];
  pv_text: string[];
  nodes: number;
  seconds: number;
  depth?: number | null;
  simulations?: number | null;
  lines?: Variation[];
  notes: string[];
  events: Step[];
  tree: TraceNode[];
  tables: Table[];
  cuts: number;
  pruned?: number[] | null;
  parting?: string | null;
  files?: Files;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "CompareReply".
 */
export interface CompareReply {
  rows: Comparand[];
  means?: Comparand[];
  positions?: string[];
  notes: string[];
  files?: Files;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Comparand".
 */
export interface Comparand {
  agent: string;
  depth: number | null;
  move: string | null;
  text: string | null;
  value: Value | null;
  nodes: number | null;
  cuts: number | null;
  seconds: number | null;
  seconds_spread?: number | null;
  runs?: number | null;
  saved?: number | null;
  position?: number | null;
  branching: number | null;
  error: string | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "FlowReply".
 */
export interface FlowReply {
  states: FlowState[];
  transitions: FlowTransition[];
  phase: Phase | null;
  machine: Machine;
  files?: Files;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "FlowState".
 */
export interface FlowState {
  phase: Phase;
  text: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "FlowTransition".
 */
export interface FlowTransition {
  from: Phase;
  to: Phase;
  text: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Machine".
 */
export interface Machine {
  states: MachineState[];
  transitions: MachineTransition[];
  present: number | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MachineState".
 */
export interface MachineState {
  text: string;
  is_final: boolean;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MachineTransition".
 */
export interface MachineTransition {
  from: number;
  to: number;
  text: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "DrawReply".
 */
export interface DrawReply {
  files: Files;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ReviewReply".
 */
export interface ReviewReply {
  moves: ReviewedMove[];
  players: ReviewedPlayer[];
  graph: [number, number][][];
  agent: string;
  files?: Files;
  notes: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ReviewedMove".
 */
export interface ReviewedMove {
  ply: number;
  number: string;
  seat: number;
  move: string;
  text: string;
  value: Value | null;
  best: string;
  best_value: Value | null;
  loss: Value | null;
  share: number | null;
  best_share: number | null;
  grade: Grade | null;
  line: string[];
  line_text: string[];
  reasons: Reason[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ReviewedPlayer".
 */
export interface ReviewedPlayer {
  name: string;
  moves: number;
  best_moves: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
  mean_loss: number;
  accuracy: number | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedListedStudent".
 */
export interface AskedListedStudent {
  name: string;
  number?: string | null;
  class?: string | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedExercise".
 */
export interface AskedExercise {
  format: string;
  version: number;
  kind: AskedExerciseKind;
  strict: boolean;
  students: AskedStudent[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "AskedStudent".
 */
export interface AskedStudent {
  name: string;
  number?: string | null;
  class?: string | null;
  questions: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "ExerciseReply".
 */
export interface ExerciseReply {
  set: Exercise;
  questions: Question[];
  files?: Files;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Exercise".
 */
export interface Exercise {
  format: string;
  version: number;
  kind: ExerciseKind;
  strict: boolean;
  students: Student[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Student".
 */
export interface Student {
  name: string;
  number?: string | null;
  class?: string | null;
  questions: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Question".
 */
export interface Question {
  student: string;
  question: number;
  position: string;
  answer?: string | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MarkReply".
 */
export interface MarkReply {
  marks: Mark[];
  errors: string[];
  notes: string[];
  files?: Files;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Mark".
 */
export interface Mark {
  student: string;
  number?: string | null;
  class?: string | null;
  question: number;
  score: number;
  out_of: number;
  correct: boolean;
  wrong: string[];
  missing_cuts: number[];
  extra_cuts: number[];
  first_mistake: string | null;
  mistake_at?: string | null;
  set_aside?: string | null;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "CheckReply".
 */
export interface CheckReply {
  ok: boolean;
  games: number;
  positions: number;
  problem: string | null;
  moves: string[];
  seed: number | null;
  warnings: string[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "GradeReply".
 */
export interface GradeReply {
  algorithm: string;
  score: number;
  out_of: number;
  first_mistake: string | null;
  mistake: Mistake | null;
  groups: GroupScore[];
  files?: Files;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Mistake".
 */
export interface Mistake {
  kind: string;
  game: string;
  position: string;
  depth: number;
  text: string;
  hint: string;
  stderr?: string;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "GroupScore".
 */
export interface GroupScore {
  name: string;
  score: number;
  out_of: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "TrainReply".
 */
export interface TrainReply {
  agent: string;
  curve: CurvePoint[];
  entries: number | null;
  values: MoveValue[];
  updates: QUpdate[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "CurvePoint".
 */
export interface CurvePoint {
  round: number;
  games: number;
  seconds: number;
  scores: CurveScore[];
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "CurveScore".
 */
export interface CurveScore {
  against: string;
  score: number;
  low: number;
  high: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "MoveValue".
 */
export interface MoveValue {
  move: string;
  value: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "QUpdate".
 */
export interface QUpdate {
  seed: number;
  moves: string[];
  move: string;
  explored: boolean;
  before: number;
  reward: number;
  next: number | null;
  after: number;
  rate: number;
  discount: number;
}
/**
 * This interface was referenced by `Commands`'s JSON-Schema
 * via the `definition` "Failure".
 */
export interface Failure {
  kind: ErrorKind;
  message: string;
  line?: number | null;
  column?: number | null;
  legend?: string | null;
}
