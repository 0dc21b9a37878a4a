export default {
  crash: (name: string) => `${name} crashed, so it draws instead.`,
  stall: (name: string) => `${name} did not answer in time, so it draws instead.`,
  bad_answer: (name: string) => `${name} gave an answer that makes no sense, so it draws instead.`,
  illegal_move: (name: string) => `${name} tried a move that is not allowed, so it draws instead.`,
  gone: (name: string, standIn: string) =>
    `${name} is no longer on this site. ${standIn} finishes the game for it.`,
};
