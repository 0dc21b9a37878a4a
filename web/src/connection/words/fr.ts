import type en from "./en";

export default {
  refused: "Le serveur a refusé. Rien n’a changé.",
  refusals: {
    locked: "Cette table n’accepte plus de joueurs.",
    removed: "L’hôte vous a retiré de cette table.",
    banned:
      "Sur ce site, vous ne pouvez pas jouer avec d’autres personnes. Les ordinateurs restent disponibles.",
    not_invited: "Ce site est réservé aux invités. Ouvrez le lien d’invitation que vous avez reçu.",
    game_in_progress: "Vous jouez cette position dans une partie classée. Redemandez après la partie.",
    stale: "La partie a avancé entre-temps.",
    not_your_turn: "Ce n’est pas votre tour.",
    not_seated: "Vous n’avez pas de place à cette table.",
    not_host: "Seul l’hôte peut faire cela.",
    wrong_phase: "Ce n’est pas possible à ce stade de la partie.",
    already_seated: "Vous avez déjà une place à cette table.",
    name_taken: "Quelqu’un à cette table porte déjà ce nom. Choisissez-en un autre.",
    room_full: "Il n’y a pas assez de places : quatre, ou six avec le grand jeu.",
    too_few_players: "Il faut au moins deux joueurs.",
    no_such_seat: "Cette place n’existe plus.",
    player_is_here: "Ce joueur est toujours là.",
    bad_seat_key: "Ce lien n’est plus valable. Copiez-en un nouveau sur l’appareil qui a la place.",
    not_found: "Aucune table n’a ce code. Vérifiez-le ou demandez un nouveau lien.",
    signed_out: "Cet appareil a été déconnecté, ou vient de se reconnecter.",
    no_cookie: "Un cookie garde votre place. Autorisez les cookies pour ce site, puis rechargez.",
    unreadable: "Le serveur ne peut pas lire cette partie. Vos autres parties sont intactes.",
  },
} satisfies typeof en;
