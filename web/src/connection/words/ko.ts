import type en from "./en";

export default {
  refused: "서버가 거절했습니다. 바뀐 것은 없습니다.",
  refusals: {
    locked: "이 테이블은 더 이상 참가자를 받지 않아요.",
    removed: "방장이 이 테이블에서 내보냈어요.",
    banned: "이 사이트에서는 다른 사람과 게임할 수 없어요. 컴퓨터와는 계속할 수 있어요.",
    not_invited: "초대받은 사람만 쓸 수 있는 사이트예요. 받은 초대 링크를 열어 주세요.",
    game_in_progress: "지금 레이팅 게임에서 두고 있는 상황이에요. 게임이 끝난 뒤에 다시 물어보세요.",
    stale: "그사이 게임이 진행되었습니다.",
    not_your_turn: "내 차례가 아닙니다.",
    not_seated: "이 테이블에 내 자리가 없습니다.",
    not_host: "방장만 할 수 있습니다.",
    wrong_phase: "지금 단계에서는 할 수 없습니다.",
    already_seated: "이미 이 테이블에 자리가 있습니다.",
    name_taken: "이 테이블에 같은 이름이 이미 있습니다. 다른 이름을 고르세요.",
    room_full: "자리가 부족합니다. 4명, 대형 세트는 6명까지입니다.",
    too_few_players: "두 명 이상이 필요합니다.",
    no_such_seat: "그 자리는 이제 없습니다.",
    player_is_here: "그 플레이어는 아직 자리에 있습니다.",
    bad_seat_key: "이 자리 링크는 더 이상 유효하지 않습니다. 자리가 있는 기기에서 새로 복사하세요.",
    not_found: "이 코드의 테이블이 없습니다. 코드를 확인하거나 새 링크를 받으세요.",
    signed_out: "이 기기는 로그아웃되었거나 새로 로그인했습니다.",
    no_cookie: "자리는 쿠키로 유지됩니다. 이 사이트의 쿠키를 허용하고 새로고침하세요.",
    unreadable: "서버가 이 저장된 게임을 읽을 수 없습니다. 다른 게임에는 영향이 없습니다.",
  },
} satisfies typeof en;
