// Generated from the server's models by scripts/protocol. Do not edit.

export type CastName =
  | "beginner"
  | "metronome"
  | "catapult"
  | "magnet"
  | "casual"
  | "periscope"
  | "abacus"
  | "compass"
  | "strong"
  | "expert"
  | "satellite"
  | "master";
export type Command =
  | LayCommand
  | DrawCommand
  | ResignCommand
  | NextGameCommand
  | ToLobbyCommand
  | JoinCommand
  | RenameCommand
  | LeaveCommand
  | AddGuestCommand
  | AddComputerCommand
  | SetLevelCommand
  | RemoveSeatCommand
  | SetRulesCommand
  | SetAccessCommand
  | ReadmitCommand
  | StartCommand
  | HandOverCommand
  | TakeBackCommand
  | DraftCommand
  | ReactCommand
  | PingCommand;
export type EventCommand =
  | JoinEvent
  | ClaimName
  | UseOrganiserLink
  | ChangeSettings
  | AddPlayers
  | RenamePlayer
  | SetLeft
  | MovePlayer
  | FreeName
  | KeepName
  | DrawSeats
  | GoToRound
  | Finish
  | SetTime
  | SwitchTable
  | ConfirmResults
  | StrikeResult
  | SettleDispute
  | EndSharing;
export type GuestFault = "crash" | "stall" | "bad_answer" | "illegal_move" | "gone";
export type Level = string;
export type Message = RoomView | Answer | Preview | DraftSaved | Reacted | Saving | Closing;
export type OpenRoom = OpenSolo | OpenPractice | OpenFriends;
export type Reaction = "hello" | "well_played" | "wow" | "oops" | "thinking" | "good_game";
export type RefusalCode =
  | "tile_not_yours"
  | "table_tile_missing"
  | "invalid_set"
  | "no_tile_played"
  | "opening_touches_table"
  | "opening_too_low"
  | "joker_not_replaced"
  | "stale"
  | "not_your_turn"
  | "not_seated"
  | "not_host"
  | "wrong_phase"
  | "already_seated"
  | "already_resigned"
  | "banned"
  | "locked"
  | "removed"
  | "game_in_progress"
  | "name_taken"
  | "room_full"
  | "too_few_players"
  | "no_such_seat"
  | "player_is_here"
  | "bad_seat_key"
  | "not_organiser"
  | "bad_organiser_link"
  | "not_in_event"
  | "not_at_table"
  | "event_full"
  | "event_too_small"
  | "event_closed"
  | "event_over"
  | "event_moved_on"
  | "table_full"
  | "table_has_played"
  | "round_has_begun"
  | "round_has_results"
  | "ask_organiser"
  | "wrong_code"
  | "used_code"
  | "expired_code"
  | "bad_passkey"
  | "unknown_passkey"
  | "signed_out"
  | "bad_position"
  | "malformed"
  | "too_large"
  | "too_many"
  | "not_found"
  | "no_cookie"
  | "foreign_origin"
  | "not_invited"
  | "unavailable"
  | "unreadable";

export interface Account {
  id: string;
  name: string;
  is_private: boolean;
  devices: Device[];
  passkeys: Passkey[];
  has_recovery_code: boolean;
}
export interface Device {
  id: string;
  /**
   * Its browser's User-Agent.
   */
  agent: string;
  seen_at: number;
  is_this: boolean;
}
export interface Passkey {
  id: string;
  /**
   * Of the browser that made it.
   */
  agent: string;
  created_at: number;
}
export interface AddComputerCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "add_computer";
  level:
    | (
        | "beginner"
        | "metronome"
        | "catapult"
        | "magnet"
        | "casual"
        | "periscope"
        | "abacus"
        | "compass"
        | "strong"
        | "expert"
        | "satellite"
        | "master"
      )
    | string;
}
/**
 * A seated player, in the lobby: seats another person at the same device.
 */
export interface AddGuestCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "add_guest";
  name: string;
}
export interface AddPlayers {
  type: "add_players";
  /**
   * Random. Sent again with the same, the names are not added twice.
   */
  id: string;
  /**
   * @maxItems 1000
   */
  names: string[];
}
/**
 * One for each command, sent after the commit and after the view that it caused.
 */
export interface Answer {
  type: "answer";
  id: string | null;
  refusal: Refusal | null;
}
/**
 * The body of every HTTP error, and the reason in a refused command's answer.
 */
export interface Refusal {
  code:
    | "tile_not_yours"
    | "table_tile_missing"
    | "invalid_set"
    | "no_tile_played"
    | "opening_touches_table"
    | "opening_too_low"
    | "joker_not_replaced"
    | "stale"
    | "not_your_turn"
    | "not_seated"
    | "not_host"
    | "wrong_phase"
    | "already_seated"
    | "already_resigned"
    | "banned"
    | "locked"
    | "removed"
    | "game_in_progress"
    | "name_taken"
    | "room_full"
    | "too_few_players"
    | "no_such_seat"
    | "player_is_here"
    | "bad_seat_key"
    | "not_organiser"
    | "bad_organiser_link"
    | "not_in_event"
    | "not_at_table"
    | "event_full"
    | "event_too_small"
    | "event_closed"
    | "event_over"
    | "event_moved_on"
    | "table_full"
    | "table_has_played"
    | "round_has_begun"
    | "round_has_results"
    | "ask_organiser"
    | "wrong_code"
    | "used_code"
    | "expired_code"
    | "bad_passkey"
    | "unknown_passkey"
    | "signed_out"
    | "bad_position"
    | "malformed"
    | "too_large"
    | "too_many"
    | "not_found"
    | "no_cookie"
    | "foreign_origin"
    | "not_invited"
    | "unavailable"
    | "unreadable";
  /**
   * In English. Pages translate from `code` and `details`.
   */
  message: string;
  details: {
    [k: string]: number | string;
  };
}
export interface AskMove {
  position: GivenPosition;
  /**
   * @maxItems 160
   */
  laid: string[];
}
export interface GivenPosition {
  table?: string[][] | string;
  /**
   * A list or typed notation, as is `table`.
   */
  rack: string[] | string;
  opened?: boolean;
  rules?: TableRules | ("standard" | "classic" | "tournament");
}
/**
 * A rule set with every house rule spelled out. Left out, `bulb` is as the rule set has it.
 */
export interface TableRules {
  name: "standard" | "classic" | "tournament";
  opening_points: number;
  play_on: boolean;
  joker_rule: "free" | "exact";
  joker_cost: number;
  clock_seconds: number | null;
  large_set: boolean;
  bulb?: boolean;
}
export interface Block {
  is_blocked: boolean;
}
export interface BrowserKeys {
  p256dh: string;
  auth: string;
}
export interface ChangeSettings {
  type: "change_settings";
  settings: EventSettings;
}
export interface EventSettings {
  name: string;
  rounds?: number;
  /**
   * In each round.
   */
  games?: number;
  seating?: "mix" | "standing";
  /**
   * Whether the top four play one more round.
   */
  final?: boolean;
  rules?: TableRules | ("standard" | "classic" | "tournament");
  /**
   * The time is shown, and stops no game.
   */
  round_minutes?: number | null;
  /**
   * How tables play until the organiser switches them.
   */
  on_screens?: boolean;
  /**
   * Whether people may add their own names.
   */
  is_open?: boolean;
}
/**
 * Says what to fetch again. It carries nothing itself, so it can be missed or repeated without harm.
 */
export interface Changed {
  type: "changed";
  topic: "games" | "queue" | "event" | "account" | "sheet";
}
/**
 * Asks the organiser for a name that another device has. Null gives up the visitor's name.
 */
export interface ClaimName {
  type: "claim_name";
  player: number | null;
}
/**
 * The last message before the server closes a socket. Only `unavailable` and `too_many` pass.
 */
export interface Closing {
  type: "closing";
  refusal: Refusal;
}
/**
 * Those that nobody disputes, and that were there at `revision`.
 */
export interface ConfirmResults {
  type: "confirm_results";
  revision: number;
  round: number;
  table?: number | null;
}
export interface DeviceLink {
  code: string;
  link: string;
  minutes: number;
  /**
   * Rows in which 1 is dark. A picture's address would put the code into logs.
   */
  qr: string[];
}
/**
 * Saves a seat's unfinished turn and rack order, at any time in a game.
 */
export interface DraftCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  /**
   * The `version` of the view that the player acted on.
   */
  version: number;
  type: "draft";
  seat: number;
  /**
   * The table as the player has it, or null if untouched. Others see it, and the clock plays it.
   */
  table: string[][] | null;
  /**
   * The page's own notes. Only this seat gets them back.
   */
  memo: string;
}
/**
 * Tells a seat's other tabs of its new draft.
 */
export interface DraftSaved {
  type: "draft";
  seat: number;
  draft: SavedDraft;
}
export interface SavedDraft {
  /**
   * The view version at which it was saved. If that is past, only the rack order still holds.
   */
  version: number;
  memo: string;
}
/**
 * Draws, or passes when the pool is empty.
 */
export interface DrawCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  /**
   * The `version` of the view that the player acted on.
   */
  version: number;
  type: "draw";
}
/**
 * For the rounds to come, after people have joined. Starting a round does so too.
 */
export interface DrawSeats {
  type: "draw_seats";
}
export interface EditProfile {
  name?: string | null;
  is_private?: boolean | null;
}
/**
 * Ends the organiser's link, and what it gave to other devices.
 */
export interface EndSharing {
  type: "end_sharing";
}
export interface EnterResult {
  round: number;
  table: number;
  game: number;
  /**
   * The game's, as its sender saw it.
   */
  version: number;
  /**
   * @maxItems 6
   */
  seats: number[];
  entry: GameEntry;
  /**
   * From the table's QR code. The organiser and the table's players need none.
   */
  key?: string | null;
}
export interface GameEntry {
  /**
   * The winner's seat, or null for a blocked game.
   */
  went_out: number | null;
  /**
   * One for each seat: null for a player who sat this game out.
   *
   * @maxItems 6
   */
  racks: (RackEntry | null)[];
  /**
   * Who began. It decides a blocked game whose lowest racks tie in sum and size.
   */
  leader?: number | null;
}
/**
 * What one player was left with. It is worth `sum` and `tiles` together.
 */
export interface RackEntry {
  sum?: number;
  /**
   * @maxItems 160
   */
  tiles?: string[];
  /**
   * The number of tiles, if `tiles` does not hold them all. It decides a tie in a blocked game.
   */
  size?: number | null;
  /**
   * `held_back` is for a player who never opened, although they could have.
   */
  opening?: "opened" | "never" | "held_back";
  resigned?: boolean;
}
export interface Entered {
  /**
   * The game had another result, which stands until the organiser decides.
   */
  is_disputed: boolean;
}
export interface Erase {
  /**
   * The id that the page showed, so that a tab left open cannot delete whoever has signed in since.
   */
  player: string;
}
export interface EventPlayer {
  /**
   * No two look alike.
   */
  name: string;
  has_left: boolean;
  is_claimed: boolean;
  /**
   * Whether a second device waits for the organiser's leave to take the name over.
   */
  is_asked_for: boolean;
}
export interface EventStanding {
  player: number;
  rank: number;
  tally: EventTally;
  final: EventTally1 | null;
}
/**
 * Without the final.
 */
export interface EventTally {
  wins: number;
  points: number;
  games: number;
}
export interface EventTally1 {
  wins: number;
  points: number;
  games: number;
}
export interface EventTable {
  /**
   * Also those who have left since.
   */
  seats: number[];
  points: number[];
  on_screens: boolean;
  games: number;
  played: number;
  state: "disputed" | "unconfirmed" | "confirmed";
  is_corrected: boolean;
  /**
   * It rises when one of its games changes.
   */
  version: number;
}
export interface EventView {
  code: string;
  revision: number;
  /**
   * Where links to this event should point, if not at the page's own origin.
   */
  origin: string | null;
  settings: ShownSettings;
  /**
   * The one being played: 0 before the first, and one more than `settings.rounds` in the final.
   */
  round: number;
  is_over: boolean;
  /**
   * When the round's time is up, in seconds since 1970.
   */
  ends_at: number | null;
  players: EventPlayer[];
  standings: EventStanding[];
  /**
   * Rounds, of tables, of names. A round to come is left out while its seats are yet to be drawn.
   */
  seating: string[][][];
  /**
   * For each round.
   */
  tables: EventTable[][];
  /**
   * Whether people have joined since the seats were drawn.
   */
  can_draw_seats: boolean;
  you: EventVisitor;
}
export interface ShownSettings {
  name: string;
  rounds: number;
  games: number;
  seating: "mix" | "standing";
  final: boolean;
  rules: TableRules;
  round_minutes: number | null;
  on_screens: boolean;
  is_open: boolean;
}
export interface EventVisitor {
  is_organiser: boolean;
  /**
   * Whose name the visitor has claimed.
   */
  player: number | null;
  /**
   * Whose name the visitor waits to take over.
   */
  asks_for: number | null;
  /**
   * By the server's clock.
   */
  now: number;
}
export interface Finish {
  type: "finish";
}
/**
 * Takes a name from its device. It goes to the one that asks for it, if any.
 */
export interface FreeName {
  type: "free_name";
  player: number;
  /**
   * As the organiser saw it.
   */
  is_asked_for?: boolean;
}
export interface GameLuck {
  seats: SeatLuck[];
}
export interface SeatLuck {
  draws: number;
  helpful: number;
  expected: number;
  fortune: "very_unlucky" | "unlucky" | "average" | "lucky" | "very_lucky";
}
export interface GameResult {
  game_id: string;
  winner: number;
  ending: "went_out" | "lowest_sum" | "fewest_tiles" | "furthest_from_leader" | "resigned";
  scores: number[];
  racks: string[][];
  salt: string;
  /**
   * The racks as dealt, in seat order, and then the pool in the order of drawing.
   */
  shuffle: string[];
}
export interface GameReview {
  /**
   * The game's record file. Luck and estimates are asked for by posting it.
   */
  record: string;
  rules: TableRules;
  players: ListedPlayer[];
  /**
   * As dealt, like `racks` and `opened`.
   */
  table: string[][];
  racks: string[][];
  opened: boolean[];
  turns: ReviewedTurn[];
  winner: number;
  scores: number[];
}
export interface ListedPlayer {
  name: string;
  /**
   * Set for a computer's own seat only.
   */
  level: string | null;
  yours: boolean;
}
export interface ReviewedTurn {
  seat: number;
  /**
   * The table after the turn, if tiles were laid.
   */
  table: string[][] | null;
  laid: string[];
  drawn: string[];
  timed_out: boolean;
  finding: "went_out" | "missed_win" | "could_open" | "more_tiles" | "most_tiles" | "no_move" | "resigned";
  /**
   * The most tiles that could have been laid.
   */
  playable: string[];
  /**
   * The higher, the more the turn is worth a look. Zero if it is not.
   */
  interest: number;
}
export interface GameView {
  /**
   * Counts the games of this room from 1, across matches.
   */
  number: number;
  /**
   * The hex SHA-256 of the salt, a colon, and the shuffle with spaces between its tiles.
   */
  commitment: string;
  leader: number;
  lead_draw: LeadTile[][];
  first_table: string[][];
  table: string[][];
  pool: number;
  tile_counts: number[];
  opened: boolean[];
  resigned: boolean[];
  to_move: number;
  passes: number;
  /**
   * `turns` starts at this index: 0 on a new socket or in a new game, later only what is new.
   */
  turns_from: number;
  turns: PastTurn[];
  /**
   * For those turns of the last round that have any.
   */
  manners: TurnManners[];
  /**
   * The table as the player to move has it so far.
   */
  preview: string[][] | null;
  /**
   * The time left for this turn.
   */
  clock_ms: number | null;
  /**
   * The time until the player to move counts as idle, and can be handed over although connected.
   */
  idle_in_ms: number;
  hand: Hand | null;
  result: GameResult | null;
}
export interface LeadTile {
  seat: number;
  tile: string;
}
export interface PastTurn {
  seat: number;
  kind: "lay" | "draw" | "pass" | "resign";
  /**
   * The table after a lay.
   */
  table: string[][] | null;
  laid: string[];
  drawn: number;
  timed_out: boolean;
}
/**
 * What the computers add to a turn when the page shows it.
 */
export interface TurnManners {
  /**
   * Its index in the whole game.
   */
  turn: number;
  /**
   * A further wait before it, as the move was hard.
   */
  pause_ms: number;
  /**
   * Said after it.
   */
  reaction: SeatReaction | null;
}
export interface SeatReaction {
  seat: number;
  reaction: "hello" | "well_played" | "wow" | "oops" | "thinking" | "good_game";
}
/**
 * The private part of a view.
 */
export interface Hand {
  /**
   * With several seats at one device, the one that moves next.
   */
  seat: number;
  rack: string[];
  /**
   * What this seat drew in its last turn.
   */
  drawn: string[];
  /**
   * With several seats at one device, what the one that moved last drew. Otherwise empty.
   */
  last_drawn: string[];
  draft: SavedDraft | null;
}
/**
 * Starts the next round, or goes back from one that has no result. From the end it goes back too.
 */
export interface GoToRound {
  type: "go_to_round";
  round: number;
}
export interface GuestSeat {
  /**
   * Why it did not play its latest turn. It drew, or if it is `gone`, a stand-in played.
   */
  fault: ("crash" | "stall" | "bad_answer" | "illegal_move" | "gone") | null;
}
/**
 * Gives the seat of an absent or idle player to a computer.
 */
export interface HandOverCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "hand_over";
  seat: number;
}
export interface Invitation {
  code: string;
  sender: Opponent;
}
export interface Opponent {
  id: string;
  name: string;
  is_blocked: boolean;
}
export interface Invite {
  /**
   * The sender's.
   */
  name: string;
  rules?: TableRules | null;
}
export interface JoinCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "join";
  name: string;
}
export interface JoinEvent {
  type: "join";
  name: string;
}
export interface JoinQueue {
  /**
   * Random, and the same when it is sent again: one id is seated once.
   */
  id: string;
  name: string;
  /**
   * Two, or up to four.
   */
  seats?: 2 | 4;
  pace?: "quick" | "relaxed" | "days";
}
/**
 * Turns down the device that asks for a name.
 */
export interface KeepName {
  type: "keep_name";
  player: number;
}
export interface LayCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  /**
   * The `version` of the view that the player acted on.
   */
  version: number;
  type: "lay";
  /**
   * @maxItems 160
   */
  table: string[][];
}
export interface Leader {
  id: string;
  name: string;
  rating: number;
  yours: boolean;
}
export interface Leaderboard {
  leaders: Leader[];
  games_needed: number;
  /**
   * A player is listed who has finished `games_needed` games against people within this time.
   */
  days: number;
}
/**
 * Frees the seat in the lobby. Later it hands the seat to a computer.
 */
export interface LeaveCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "leave";
  /**
   * One of several seats at this device. Without it, all of them.
   */
  seat?: number | null;
}
export interface LeftQueue {
  /**
   * The code of the game, if one had been found.
   */
  room: string | null;
}
export interface LevelAdvice {
  verdict: "up" | "down" | "stay" | "too_soon";
  /**
   * The level to play next.
   */
  level: string;
  recent: LevelFigures;
}
export interface LevelFigures {
  level: string;
  games: number;
  wins: number;
  mean_score: number;
}
export interface ListedEvent {
  code: string;
  name: string;
  is_organiser: boolean;
  is_over: boolean;
  updated_at: number;
}
export interface ListedGame {
  game_id: string;
  code: string;
  kind: "solo" | "practice" | "offline" | "friends" | "paired" | "event";
  rules: "standard" | "classic" | "tournament";
  players: ListedPlayer[];
  winner: number;
  scores: number[];
  /**
   * The people's seats whose result is a computer's doing.
   */
  stand_ins: number[];
  /**
   * If this game ended a tournament.
   */
  standings: Standing[] | null;
  /**
   * The seats that gave the game up.
   */
  resigned: number[];
  finished_at: number;
}
/**
 * A seat's result in a match that has ended.
 */
export interface Standing {
  name: string;
  /**
   * Set for a computer's own seat only.
   */
  level: string | null;
  total: number;
  wins: number;
  rank: number;
}
export interface ListedRoom {
  code: string;
  kind: "solo" | "practice" | "offline" | "friends" | "paired" | "event";
  phase: "lobby" | "playing" | "over";
  rules: "standard" | "classic" | "tournament";
  players: ListedPlayer[];
  your_turn: boolean;
  /**
   * Whether a computer plays for the visitor.
   */
  left: boolean;
  slow: boolean;
  /**
   * The time left for this turn of a slow game with people.
   */
  clock_ms: number | null;
  /**
   * Seconds since 1970.
   */
  updated_at: number;
}
export interface MergeQuestion {
  /**
   * Of the player who would be signed in.
   */
  name: string;
  games: number;
  /**
   * Whether the present player can still be reached without this device. If not, leaving erases them.
   */
  is_kept: boolean;
}
export interface MissedPattern {
  pattern:
    | "new_set"
    | "addition"
    | "split_run"
    | "borrow_from_run"
    | "borrow_from_group"
    | "free_joker"
    | "rebuild";
  times: number;
}
export interface MissedPatterns {
  /**
   * The most missed first.
   */
  patterns: MissedPattern[];
  games: number;
  /**
   * Games that are yet to be studied. Each request studies one.
   */
  waiting: number;
}
export interface MissedWin {
  position: Situation;
  finished_at: number;
}
export interface Situation {
  table: string[][];
  rack: string[];
  opened: boolean;
  rules: TableRules;
}
/**
 * From the visitor's latest games, newest first.
 */
export interface MissedWins {
  wins: MissedWin[];
}
/**
 * In the round being played.
 */
export interface MovePlayer {
  type: "move_player";
  player: number;
  table: number | null;
}
export interface MoveSeat {
  key: string;
  /**
   * Take the seat although this device has one in the room, so that it then holds both.
   */
  merge?: boolean;
}
/**
 * Without any names it is open.
 */
export interface NewEvent {
  name: string;
  rounds?: number;
  /**
   * In each round.
   */
  games?: number;
  seating?: "mix" | "standing";
  /**
   * Whether the top four play one more round.
   */
  final?: boolean;
  rules?: TableRules | ("standard" | "classic" | "tournament");
  /**
   * The time is shown, and stops no game.
   */
  round_minutes?: number | null;
  /**
   * How tables play until the organiser switches them.
   */
  on_screens?: boolean;
  /**
   * Whether people may add their own names.
   */
  is_open?: boolean;
  /**
   * @maxItems 1000
   */
  players?: string[];
}
/**
 * Any player, once a game is over. After the last game of a match it starts a new match.
 *
 * Among strangers it asks for a rematch, which begins once all have.
 */
export interface NextGameCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  /**
   * The `version` of the view that the player acted on.
   */
  version: number;
  type: "next_game";
}
export interface OfflineFile {
  path: string;
  size: number;
  /**
   * Its bytes on the way, compressed.
   */
  sent: number;
}
/**
 * All that a device needs of one release.
 */
export interface OfflineFiles {
  /**
   * The path of the page's first script, whose name has a hash of the whole client.
   */
  build: string;
  /**
   * The path of Pyodide's loader.
   */
  runtime: string;
  /**
   * The path of the game's Python.
   */
  sources: string;
  files: OfflineFile[];
}
export interface OfflineStock {
  /**
   * The daily ones from today on, and some of each level.
   */
  puzzles: PuzzleView[];
  /**
   * The visitor's, for Match me.
   */
  rating: number | null;
}
/**
 * A position whose whole rack can be laid, with the hints.
 */
export interface PuzzleView {
  position: Situation;
  /**
   * The sets that the answer takes apart.
   */
  broken: string[][];
  steps: SolverStep[];
  rating: number;
  /**
   * That of the answer's hardest part.
   */
  pattern:
    | "new_set"
    | "addition"
    | "split_run"
    | "borrow_from_run"
    | "borrow_from_group"
    | "free_joker"
    | "rebuild";
  level: ("easy" | "medium" | "hard") | null;
  seed: number | null;
  /**
   * For a daily puzzle, like 2026-12-31.
   */
  day: string | null;
  /**
   * The server's date in UTC.
   */
  today: string;
}
export interface SolverStep {
  takes: SolverTake[];
  /**
   * A set of the table before the step, or null for a new set.
   */
  target: number | null;
  result: string[];
  frees_joker: boolean;
  /**
   * As it is after the step, and so is `rack`.
   */
  table: string[][];
  rack: string[];
}
export interface SolverTake {
  /**
   * A set of the table before the step, or null for the rack.
   */
  source: number | null;
  tiles: string[];
}
export interface OpenFriends {
  kind: "friends";
  access?: "link" | "listed" | "locked";
  name: string;
  rules?: TableRules | ("standard" | "classic" | "tournament");
  /**
   * Whether the table is slow, if the rules have no clock.
   */
  slow?: boolean;
}
export interface OpenPractice {
  table?: string[][] | string;
  /**
   * A list or typed notation, as is `table`.
   */
  rack: string[] | string;
  opened?: boolean;
  rules?: TableRules | ("standard" | "classic" | "tournament");
  kind: "practice";
  level?:
    | (
        | "beginner"
        | "metronome"
        | "catapult"
        | "magnet"
        | "casual"
        | "periscope"
        | "abacus"
        | "compass"
        | "strong"
        | "expert"
        | "satellite"
        | "master"
      )
    | string;
}
export interface OpenSolo {
  kind: "solo";
  /**
   * @minItems 1
   * @maxItems 5
   */
  computers: (
    | (
        | "beginner"
        | "metronome"
        | "catapult"
        | "magnet"
        | "casual"
        | "periscope"
        | "abacus"
        | "compass"
        | "strong"
        | "expert"
        | "satellite"
        | "master"
      )
    | string
  )[];
  rules?: TableRules | ("standard" | "classic" | "tournament");
  /**
   * Once the visitor has a rating, seat as many computers of about that strength instead.
   */
  match_me?: boolean;
  /**
   * Return the visitor's unfinished room instead, if there is one.
   */
  resume?: boolean;
  /**
   * The code of a solo room that the visitor gives up for this one. A begun game there is resigned.
   */
  replaces?: string | null;
}
export interface OpenTable {
  code: string;
  rules: TableRules;
  players: TablePlayer[];
  free_seats: number;
}
export interface TablePlayer {
  name: string;
  level: string | null;
}
export interface OpenTables {
  tables: OpenTable[];
}
export interface Opponents {
  /**
   * Newest first, and then all others who are blocked.
   */
  recent: Opponent[];
  /**
   * To tables that are still waiting for the visitor.
   */
  invitations: Invitation[];
}
export interface OrganiserLink {
  link: string;
  /**
   * Rows of 0 and 1.
   */
  qr: string[];
}
export interface OwnEntry {
  id: string;
}
export interface OwnFigures {
  levels: LevelFigures[];
  advice: LevelAdvice | null;
}
export interface OwnRating {
  /**
   * On the computers' scale. Before the first game it is only where everybody starts.
   */
  rating: number;
  games: number;
  /**
   * False while a single game still moves it a long way.
   */
  is_settled: boolean;
  /**
   * The latest games, oldest first.
   */
  history: RatedGame[];
  beaten: string[];
  /**
   * The computer that is nearest in strength.
   */
  match: string;
}
export interface RatedGame {
  game_id: string;
  finished_at: number;
  /**
   * After the game.
   */
  rating: number;
  change: number;
}
export interface PasskeyAnswer {
  challenge: string;
  id: string;
  credential: {
    [k: string]: unknown;
  };
}
export interface PasskeyOptions {
  /**
   * For the browser's WebAuthn call.
   */
  options: {
    [k: string]: unknown;
  };
}
export interface PingCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "ping";
}
export interface Player {
  /**
   * Empty for a computer and for a solo player: the page names those in its own language.
   */
  name: string;
  human: boolean;
  /**
   * Set for a computer, and for a person's seat while a computer stands in.
   */
  level: string | null;
  yours: boolean;
  host: boolean;
  connected: boolean;
  wants_rematch: boolean;
  /**
   * The time until others may give this seat to a computer, if its player is away or is to move.
   */
  hand_over_in_ms: number | null;
  total: number;
  wins: number;
  rank: number;
  guest: GuestSeat1;
}
/**
 * For an outside program. No game with one is rated.
 */
export interface GuestSeat1 {
  /**
   * Why it did not play its latest turn. It drew, or if it is `gone`, a stand-in played.
   */
  fault: ("crash" | "stall" | "bad_answer" | "illegal_move" | "gone") | null;
}
export interface Preview {
  type: "preview";
  version: number;
  table: string[][] | null;
}
/**
 * For others, a private one is empty.
 */
export interface Profile {
  is_own: boolean;
  is_private: boolean;
  name: string;
  rating: number | null;
  rated_games: number;
  recent: ProfileGame[];
}
export interface ProfileGame {
  /**
   * None for a game among friends, whose names are their own business.
   */
  game_id: string | null;
  finished_at: number;
  computers: string[];
  /**
   * Besides the player.
   */
  people: number;
  won: boolean;
  score: number;
}
export interface Progress {
  player: string | null;
  entries: {
    [k: string]: unknown;
  };
  /**
   * Whether the browser must drop its other entries, which were another player's.
   */
  replaces: boolean;
}
export interface PushNotification {
  occasion: "turn" | "found" | "hurry";
  title: string;
  /**
   * The names of the other people at the table.
   */
  body: string;
  code: string;
}
export interface PushState {
  /**
   * The server's public key, with which a browser subscribes.
   */
  key: string;
  /**
   * Whether this device has a subscription.
   */
  is_on: boolean;
}
export interface QueueCount {
  seats: 2 | 4;
  pace: "quick" | "relaxed" | "days";
  /**
   * Besides the visitor. It stops at 99.
   */
  players: number;
}
export interface QueueEntry {
  id: string;
  seats: 2 | 4;
  pace: "quick" | "relaxed" | "days";
  waited_ms: number;
  /**
   * How much longer a player who has lately left several games must wait before being paired.
   */
  held_back_ms: number;
  /**
   * When the search runs out.
   */
  ends_in_ms: number;
  /**
   * The code of the game, once one is found.
   */
  room: string | null;
}
export interface QueueView {
  entry: QueueEntry | null;
  waiting: QueueCount[];
}
export interface ReactCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "react";
  reaction: "hello" | "well_played" | "wow" | "oops" | "thinking" | "good_game";
}
export interface Reacted {
  type: "reaction";
  seat: number;
  reaction: "hello" | "well_played" | "wow" | "oops" | "thinking" | "good_game";
}
/**
 * What was typed, with no check that the sets are valid or the tiles exist so often.
 */
export interface ReadTiles {
  table: string[][];
  rack: string[];
}
/**
 * The host: lets those who were removed join again.
 */
export interface ReadmitCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "readmit";
}
export interface RecoveryCode {
  code: string;
}
export interface Remove {
  /**
   * Of a device or a passkey.
   */
  id: string;
}
/**
 * The host removes any seat but their last, and a player removes their own guests.
 */
export interface RemoveSeatCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  /**
   * The `version` of the view that the player acted on.
   */
  version: number;
  type: "remove_seat";
  seat: number;
}
export interface RenameCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "rename";
  seat: number;
  name: string;
}
export interface RenamePlayer {
  type: "rename_player";
  player: number;
  name: string;
}
export interface ReportPlayer {
  player: string;
}
export interface ReportSeat {
  room: string;
  seat: number;
}
export interface Reported {
  name: string;
}
/**
 * Any player, at any time in a game. Before their first turn it calls the game off.
 */
export interface ResignCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  /**
   * The `version` of the view that the player acted on.
   */
  version: number;
  type: "resign";
  /**
   * One of several seats at this device. Without it, the one that is next to move.
   */
  seat?: number | null;
}
export interface RoomCode {
  code: string;
}
export interface RoomEvent {
  code: string;
  round: number;
  table: number;
  /**
   * Whether the event has gone on without this room, which then only finishes its game.
   */
  is_closed: boolean;
}
export interface RoomView {
  type: "view";
  code: string;
  kind: "solo" | "practice" | "offline" | "friends" | "paired" | "event";
  phase: "lobby" | "playing" | "over";
  /**
   * Rises with each turn, each deal and each removed seat. A resignation out of turn leaves it.
   */
  version: number;
  rules: TableRules;
  players: Player[];
  watchers: number;
  games_played: number;
  match_length: number | null;
  match_over: boolean;
  /**
   * Where links to this room should point, if not at the page's own origin.
   */
  origin: string | null;
  /**
   * The secret that moves the visitor's seat to another device.
   */
  seat_key: string | null;
  /**
   * Why a visitor who had a seat is now watching.
   */
  seat_loss: ("left" | "removed" | "moved") | null;
  /**
   * In the lobby, how the match before it ended.
   */
  last_match: Standing[] | null;
  /**
   * Whether players come and go between their turns, so that being away costs nothing.
   */
  slow: boolean;
  access: "link" | "listed" | "locked";
  /**
   * How many were removed by the host, and cannot join again.
   */
  removed: number;
  /**
   * Whether the computers are chosen for the player's rating before each game.
   */
  match_me: boolean;
  /**
   * The name of whoever gave up the last game before their first turn, until the next turn is played.
   */
  called_off_by: string | null;
  game: GameView | null;
  event?: RoomEvent1;
  /**
   * The outside programs that this server offers among the computers, if any.
   */
  guests?: string[];
}
/**
 * Only at a table of an event.
 */
export interface RoomEvent1 {
  code: string;
  round: number;
  table: number;
  /**
   * Whether the event has gone on without this room, which then only finishes its game.
   */
  is_closed: boolean;
}
export interface SavedEntry {
  version: number;
  value: unknown;
}
/**
 * The server has lost its database, so that play and clocks stand still, or it has it back.
 */
export interface Saving {
  type: "saving";
  ok: boolean;
}
export interface ScoreSheet {
  /**
   * Rises with each change. A sheet never gives way to an older one.
   */
  revision: number;
  /**
   * @minItems 2
   * @maxItems 6
   */
  names: string[];
  /**
   * @maxItems 300
   */
  games: SheetRow[];
  /**
   * Whether games won count before points.
   */
  by_wins?: boolean;
}
export interface SheetRow {
  winner: number;
  /**
   * One for each name: null for a player who sat this game out.
   *
   * @maxItems 6
   */
  scores: (number | null)[];
}
export interface SeatLessons {
  /**
   * The best move that the player made.
   */
  best: TaughtPlay | null;
  /**
   * At most three moves that they missed, the weightiest first.
   */
  lessons: TaughtPlay[];
  /**
   * The turns with a way out that a player of the visitor's rating might have found.
   */
  overlooked_wins: number[];
}
export interface TaughtPlay {
  /**
   * An index into the review's turns.
   */
  turn: number;
  goal: "win" | "opening" | "tiles";
  pattern:
    | "new_set"
    | "addition"
    | "split_run"
    | "borrow_from_run"
    | "borrow_from_group"
    | "free_joker"
    | "rebuild";
  position: Situation1;
  laid: string[];
  steps: SolverStep[];
  /**
   * On how many of the player's turns in a row it was there.
   */
  turns_open: number;
}
/**
 * At the start of the turn, or where the player stopped.
 */
export interface Situation1 {
  table: string[][];
  rack: string[];
  opened: boolean;
  rules: TableRules;
}
export interface SentInvitation {
  code: string;
  /**
   * Of the player who is invited.
   */
  name: string;
  is_accepted: boolean;
}
/**
 * The host: whether those with the link may join, anybody who finds it in the list, or nobody more.
 */
export interface SetAccessCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "set_access";
  access: "link" | "listed" | "locked";
}
export interface SetLeft {
  type: "set_left";
  player: number;
  has_left: boolean;
}
export interface SetLevelCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "set_level";
  seat: number;
  level:
    | (
        | "beginner"
        | "metronome"
        | "catapult"
        | "magnet"
        | "casual"
        | "periscope"
        | "abacus"
        | "compass"
        | "strong"
        | "expert"
        | "satellite"
        | "master"
      )
    | string;
}
export interface SetRulesCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "set_rules";
  rules: TableRules;
  /**
   * Whether the table is slow, if the rules have no clock. Left out, it stays as it was.
   */
  slow?: boolean | null;
}
export interface SetTime {
  type: "set_time";
  seconds_left: number;
}
/**
 * Of the first rival result: drops it, puts it in the place of the one that stands, or counts both.
 */
export interface SettleDispute {
  round: number;
  table: number;
  game: number;
  /**
   * The game's, as its sender saw it.
   */
  version: number;
  type: "settle_dispute";
  keep: "standing" | "rival" | "both";
}
export interface SharedGame {
  code: string;
  /**
   * Of the other people.
   */
  names: string[];
  your_turn: boolean;
}
export interface SheetLink {
  code: string;
  link: string;
}
export interface ShownGame {
  version: number;
  result: ShownResult | null;
  is_confirmed: boolean;
  /**
   * What was corrected or struck out, the oldest first.
   */
  earlier: ShownResult[];
  /**
   * What others entered for the same game. The organiser decides.
   */
  rivals: ShownResult[];
  /**
   * For the review of a game on screens.
   */
  game_id: string | null;
  had_stand_in: boolean;
}
export interface ShownResult {
  seats: number[];
  /**
   * A place in `seats`.
   */
  winner: number;
  scores: number[];
  source: "table" | "screen" | "organiser";
  /**
   * Null for a game on screens.
   */
  entry: GameEntry | null;
}
export interface SignIn {
  /**
   * A recovery code, or a device link or its code, as typed; or a passkey's answer.
   */
  proof: string | PasskeyAnswer;
  /**
   * What becomes of the games that this device has.
   */
  games?: "ask" | "merge" | "leave";
}
export interface SignedIn {
  /**
   * If set, nothing has happened yet: send the same proof again, with the answer.
   */
  question: MergeQuestion | null;
  used_recovery_code: boolean;
}
export interface SolverAnswer {
  start: ReadTiles1;
  /**
   * The whole table after the move, or null if there is none.
   */
  table: string[][] | null;
  laid: string[];
  /**
   * Empty if there is no move.
   */
  steps: SolverStep[];
  tidiest: boolean;
}
/**
 * The table and the rack as they were read.
 */
export interface ReadTiles1 {
  table: string[][];
  rack: string[];
}
export interface SolverQuestion {
  table?: string[][] | string;
  /**
   * A list or typed notation, as is `table`.
   */
  rack: string[] | string;
  opened?: boolean;
  rules?: TableRules | ("standard" | "classic" | "tournament");
  objective?: "tiles" | "points";
}
export interface SomeEstimates {
  estimates: TurnEstimate[];
  /**
   * The `start` to ask for next, or null after the last turn.
   */
  next: number | null;
}
export interface TurnEstimate {
  /**
   * An index into the review's turns.
   */
  turn: number;
  /**
   * The tiles that the best other choice lays: none for a draw or a pass.
   */
  rival: string[];
  /**
   * The points by which the rival is ahead, give or take `margin`.
   */
  loss: number;
  margin: number;
  /**
   * Whether the loss is beyond the noise. Only some such turns are called mistakes.
   */
  is_clear: boolean;
  is_mistake: boolean;
  interest: number;
}
export interface StartCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "start";
}
export interface StoredGame {
  game_id: string;
}
export interface StrikeResult {
  round: number;
  table: number;
  game: number;
  /**
   * The game's, as its sender saw it.
   */
  version: number;
  type: "strike_result";
}
/**
 * A browser's `PushSubscription` as JSON, with the titles.
 */
export interface Subscribe {
  endpoint: string;
  keys: BrowserKeys;
  titles?: Titles;
}
/**
 * In the device's language, which the server therefore need not know.
 */
export interface Titles {
  turn?: string;
  found?: string;
  hurry?: string;
}
/**
 * For this round and those after it.
 */
export interface SwitchTable {
  type: "switch_table";
  round: number;
  table: number;
  on_screens: boolean;
}
export interface SyncProgress {
  /**
   * Whose progress the browser last received.
   */
  player?: string | null;
  /**
   * What the browser has stored, by key. One that cannot be used is passed over.
   */
  entries: {
    [k: string]: unknown;
  };
  /**
   * The keys that it has changed since.
   *
   * @maxItems 50
   */
  changed: string[];
}
export interface TableGames {
  /**
   * One for each game of the round, played or not.
   */
  games: ShownGame[];
}
export interface TakeBackCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  type: "take_back";
  /**
   * As for `leave`.
   */
  seat?: number | null;
}
export interface TidyMove {
  table: string[][];
  steps: SolverStep[];
}
/**
 * The host of friends, once a game is over: ends the match, so that seats and rules can change.
 */
export interface ToLobbyCommand {
  /**
   * Random, and the same when the command is sent again.
   */
  id: string;
  /**
   * The `version` of the view that the player acted on.
   */
  version: number;
  type: "to_lobby";
}
export interface TypedTiles {
  table?: string;
  /**
   * Typed notation, as is `table`.
   */
  rack?: string;
}
export interface UseOrganiserLink {
  type: "use_organiser_link";
  key: string;
}
export interface VisitorEvents {
  /**
   * The latest first.
   */
  events: ListedEvent[];
}
/**
 * Newest first.
 */
export interface VisitorGames {
  unfinished: ListedRoom[];
  past: ListedGame[];
}
export interface WaitingGames {
  /**
   * Those with other people, which the visitor has not left. Newest first.
   */
  running: SharedGame[];
  invitations: Invitation[];
  /**
   * The invitations to the visitor's lobbies. One that is declined goes.
   */
  sent: SentInvitation[];
  /**
   * The codes of the visitor's tables that wait for a deal.
   */
  lobbies: string[];
  /**
   * Whether there is anybody who could invite the visitor.
   */
  has_opponents: boolean;
}

/** The computers, weakest first. */
export const CAST: readonly { name: CastName; shownName: string; rating: number }[] = [
  { name: "beginner", shownName: "Toaster", rating: 500 },
  { name: "metronome", shownName: "Metronome", rating: 610 },
  { name: "catapult", shownName: "Catapult", rating: 725 },
  { name: "magnet", shownName: "Magnet", rating: 825 },
  { name: "casual", shownName: "Radio", rating: 930 },
  { name: "periscope", shownName: "Periscope", rating: 1045 },
  { name: "abacus", shownName: "Abacus", rating: 1140 },
  { name: "compass", shownName: "Compass", rating: 1255 },
  { name: "strong", shownName: "Locomotive", rating: 1400 },
  { name: "expert", shownName: "Radar", rating: 1540 },
  { name: "satellite", shownName: "Satellite", rating: 1660 },
  { name: "master", shownName: "Mainframe", rating: 2335 },
];
