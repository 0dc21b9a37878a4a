import type en from "./en";

export default {
  tile: {
    k: (n) => `검정 ${n}`,
    r: (n) => `빨강 ${n}`,
    b: (n) => `파랑 ${n}`,
    o: (n) => `주황 ${n}`,
  },
  joker: "조커",
  jokerAs: (tiles) => `조커(${tiles})`,
  set: {
    run: (tiles) => `연속: ${tiles}`,
    group: (tiles) => `그룹: ${tiles}`,
    invalid: (tiles) => `올바르지 않은 세트: ${tiles}`,
  },
  fault: {
    too_short: "세트에는 타일이 세 개 이상 필요합니다.",
    only_jokers: "세트에는 숫자 타일이 하나 이상 필요합니다.",
    group_too_large: "그룹에는 타일을 네 개까지만 놓을 수 있습니다.",
    mixed: "세트는 한 색의 연속이거나 같은 숫자의 그룹이어야 합니다.",
    wraps: "연속은 13에서 끝나며 1로 이어지지 않습니다.",
    past_13: "연속은 13을 넘을 수 없습니다.",
    joker_misplaced: "조커가 그 자리에 맞지 않습니다.",
    colour_twice: (tile) => `그룹에 ${tile} 타일을 두 개 놓을 수 없습니다.`,
    number_twice: (tile) => `연속에 ${tile} 타일을 두 개 놓을 수 없습니다.`,
    notInRun: (tile) => `${tile} 타일은 색이 달라 이 연속에 맞지 않습니다.`,
    notInGroup: (tile) => `${tile} 타일은 숫자가 달라 이 그룹에 맞지 않습니다.`,
    gap: (tile) => `연속에 빈자리가 있습니다. ${tile} 타일이 빠졌습니다.`,
  },
  looseJoker: "조커는 이번 차례에 세트에 사용해야 합니다.",
  refusal: {
    tile_not_yours: (tile) => `내려놓을 ${tile} 타일이 없습니다.`,
    table_tile_missing: (tile) => `${tile} 타일은 테이블에 있던 것이므로 테이블에 남아야 합니다.`,
    joker_not_replaced: (tile) =>
      `조커는 ${tile} 타일을 대신합니다. 조커를 빼려면 받침대에서 그 타일을 내려놓으세요.`,
    no_tile_played: "받침대에서 타일을 하나 이상 내려놓거나 타일을 가져오세요.",
    opening_touches_table: "첫 등록은 테이블을 건드리지 않고 받침대의 타일로만 해야 합니다.",
    opening_too_low: (worth, needed) => `첫 등록이 ${worth}점입니다. ${needed}점 이상이어야 합니다.`,
  },
} satisfies typeof en;
