import type en from "./en";

export default {
  waiting: "서버를 기다리는 중입니다. 처음 시작할 때는 풀이 도구가 준비되는 데 1분쯤 걸립니다.",
  step: {
    tile: (name) => name,
    joker: "조커",
    jokers: (n) => `조커 ${n}개`,
    colour: {
      k: "검정",
      r: "빨강",
      b: "파랑",
      o: "주황",
    },
    run: (colour, numbers) => `${colour} ${numbers} 연속`,
    group: (n) => `${n} 그룹`,
    setWith: (tile) => `${tile} 타일이 있는 세트`,
    from: (tiles, set) => `${set}의 ${tiles}`,
    leftover: (tiles) => `남은 ${tiles}`,
    take: (tiles) => `${tiles} 타일을 집으세요.`,
    kind: {
      run: "새 연속으로",
      group: "새 그룹으로",
    },
    layRack: (tiles, kind) => `받침대의 ${tiles} 타일을 ${kind} 내려놓으세요.`,
    addRack: (tiles, set) => `받침대의 ${tiles} 타일을 ${set}에 붙이세요.`,
    lay: (kind) => `${kind} 내려놓으세요.`,
    layWith: (_n, tiles) => `받침대의 ${tiles} 타일과 함께 내려놓으세요.`,
    add: (_n, set) => `${set}에 붙이세요.`,
    addToo: (tiles) => `받침대의 ${tiles} 타일도 붙이세요.`,
    slide: (set) => `${set} 안에서 조커를 옮기세요.`,
    frees: "이제 조커를 뺄 수 있습니다.",
    renames: (tile) => `조커는 ${tile} 자리로 옮깁니다.`,
  },
} satisfies typeof en;
