"""Each preview's title and description. Names go in place of `{}`, or else before the title."""
# ruff: noqa: RUF001

from typing import Literal

Topic = Literal[
    "play",
    "invitation",
    "table",
    "find",
    "rules",
    "lesson",
    "puzzle",
    "review",
    "solver",
    "player",
    "score",
    "sheet",
    "events",
    "event",
    "offline",
]

WORDS: dict[str, dict[Topic, tuple[str, str]]] = {
    "en": {
        "play": (
            "Rummikub: play now, free",
            "Play Rummikub against computers, with friends or with people anywhere. "
            "No account, no ads, nothing to install.",
        ),
        "invitation": (
            "{} invites you to Rummikub",
            "Open the link and take a seat. No account, nothing to install.",
        ),
        "table": ("A Rummikub table", "Open the link to go to the table. No account, nothing to install."),
        "find": (
            "Find a game of Rummikub",
            "Play people of your own strength, right now or over several days.",
        ),
        "rules": ("The rules of Rummikub", "Runs, groups, the opening, jokers and scoring, with pictures."),
        "lesson": ("Learn Rummikub in two minutes", "A short lesson in which you move the tiles yourself."),
        "puzzle": ("A Rummikub puzzle", "Can you lay the whole rack in one turn?"),
        "review": (
            "Rummikub game review",
            "Go through a game turn by turn, and see what could have been played.",
        ),
        "solver": (
            "Rummikub solver: could I have gone out?",
            "Enter the table and your rack, and follow the best move step by step.",
        ),
        "player": ("A Rummikub player", "Rating and recent games."),
        "score": (
            "Rummikub score sheet and timer",
            "Keep score and time the turns when you play with real tiles.",
        ),
        "sheet": ("Rummikub scores", "Follow the scores, game by game."),
        "events": (
            "Run a Rummikub event",
            "Seating, results and standings for a club evening or a tournament.",
        ),
        "event": ("A Rummikub event", "See where you sit and how the standings look."),
        "offline": ("Play Rummikub offline", "Get this device ready to play without a connection."),
    },
    "de": {
        "play": (
            "Rummikub: sofort und kostenlos spielen",
            "Spiel Rummikub gegen Computer, mit Freunden oder mit Leuten von überall. "
            "Ohne Konto, ohne Werbung, ohne Installation.",
        ),
        "invitation": (
            "{} lädt dich zu Rummikub ein",
            "Öffne den Link und nimm Platz. Ohne Konto, ohne Installation.",
        ),
        "table": ("Ein Rummikub-Tisch", "Der Link führt dich an den Tisch. Ohne Konto, ohne Installation."),
        "find": (
            "Mitspieler für Rummikub finden",
            "Spiel gegen Leute deiner Stärke, sofort oder über mehrere Tage.",
        ),
        "rules": (
            "Die Rummikub-Regeln",
            "Reihen, Gruppen, Erstauslage, Joker und Wertung, mit Bildern.",
        ),
        "lesson": (
            "Rummikub in zwei Minuten lernen",
            "Eine kurze Lektion, in der du die Steine selbst legst.",
        ),
        "puzzle": ("Ein Rummikub-Rätsel", "Wirst du alle Steine in einem Zug los?"),
        "review": (
            "Rummikub-Spielanalyse",
            "Geh ein Spiel Zug für Zug durch und sieh, was möglich gewesen wäre.",
        ),
        "solver": (
            "Rummikub-Löser: Hätte ich fertig werden können?",
            "Gib Tisch und Ständer ein und folge dem besten Zug Schritt für Schritt.",
        ),
        "player": ("Rummikub-Profil", "Wertung und letzte Spiele."),
        "score": (
            "Rummikub-Punktezettel mit Uhr",
            "Zähl die Punkte und stopp die Züge, wenn ihr mit echten Steinen spielt.",
        ),
        "sheet": ("Rummikub-Punktestand", "Verfolge die Punkte, Spiel für Spiel."),
        "events": (
            "Ein Rummikub-Turnier ausrichten",
            "Sitzordnung, Ergebnisse und Rangliste für den Spieleabend oder das Turnier.",
        ),
        "event": ("Ein Rummikub-Turnier", "Sieh nach, wo du sitzt und wie es steht."),
        "offline": ("Rummikub offline spielen", "Mach dieses Gerät bereit zum Spielen ohne Verbindung."),
    },
    "nl": {
        "play": (
            "Rummikub: speel meteen, gratis",
            "Speel Rummikub tegen computers, met vrienden of met mensen van overal. "
            "Geen account, geen reclame, niets installeren.",
        ),
        "invitation": (
            "{} nodigt je uit voor Rummikub",
            "Open de link en schuif aan. Geen account, niets installeren.",
        ),
        "table": ("Een Rummikub-tafel", "De link brengt je naar de tafel. Geen account, niets installeren."),
        "find": (
            "Zoek een spelletje Rummikub",
            "Speel tegen mensen van jouw niveau, nu meteen of over meerdere dagen.",
        ),
        "rules": (
            "De spelregels van Rummikub",
            "Rijen, groepen, de opening, jokers en de puntentelling, met plaatjes.",
        ),
        "lesson": ("Leer Rummikub in twee minuten", "Een korte les waarin je de stenen zelf legt."),
        "puzzle": ("Een Rummikub-puzzel", "Krijg jij je hele plankje in één beurt leeg?"),
        "review": ("Rummikub-spelanalyse", "Loop een spel beurt voor beurt na en zie wat er had gekund."),
        "solver": (
            "Rummikub-oplosser: had ik kunnen uitgaan?",
            "Voer de tafel en je plankje in en volg de beste zet stap voor stap.",
        ),
        "player": ("Rummikub-profiel", "Rating en laatste spellen."),
        "score": (
            "Rummikub-scoreblad met klok",
            "Houd de punten en de tijd bij als je met echte stenen speelt.",
        ),
        "sheet": ("Rummikub-stand", "Volg de punten, spel voor spel."),
        "events": (
            "Organiseer een Rummikub-toernooi",
            "Tafelindeling, uitslagen en stand voor een clubavond of toernooi.",
        ),
        "event": ("Een Rummikub-toernooi", "Kijk waar je zit en hoe de stand is."),
        "offline": ("Speel Rummikub offline", "Maak dit apparaat klaar om zonder verbinding te spelen."),
    },
    "fr": {
        "play": (
            "Rummikub\xa0: jouez tout de suite, gratuitement",
            "Jouez au Rummikub contre l’ordinateur, entre amis ou avec des joueurs de partout. "
            "Sans compte, sans publicité, sans rien installer.",
        ),
        "invitation": (
            "{} vous invite au Rummikub",
            "Ouvrez le lien et prenez place. Sans compte, sans rien installer.",
        ),
        "table": ("Une table de Rummikub", "Le lien vous mène à la table. Sans compte, sans rien installer."),
        "find": (
            "Trouver une partie de Rummikub",
            "Affrontez des joueurs de votre niveau, tout de suite ou sur plusieurs jours.",
        ),
        "rules": (
            "Les règles du Rummikub",
            "Suites, groupes, ouverture, jokers et décompte des points, en images.",
        ),
        "lesson": (
            "Apprendre le Rummikub en deux minutes",
            "Une courte leçon où vous posez les tuiles vous-même.",
        ),
        "puzzle": ("Un casse-tête de Rummikub", "Saurez-vous vider le chevalet en un seul tour\xa0?"),
        "review": (
            "Analyse d’une partie de Rummikub",
            "Revoyez une partie tour par tour et découvrez ce qui était possible.",
        ),
        "solver": (
            "Solveur de Rummikub\xa0: aurais-je pu terminer\xa0?",
            "Saisissez la table et votre chevalet, puis suivez le meilleur coup pas à pas.",
        ),
        "player": ("Profil Rummikub", "Classement et dernières parties."),
        "score": (
            "Feuille de score et minuteur de Rummikub",
            "Comptez les points et minutez les tours quand vous jouez avec de vraies tuiles.",
        ),
        "sheet": ("Scores de Rummikub", "Suivez les points, partie après partie."),
        "events": (
            "Organiser un tournoi de Rummikub",
            "Placement, résultats et classement pour une soirée de club ou un tournoi.",
        ),
        "event": ("Un tournoi de Rummikub", "Trouvez votre table et suivez le classement."),
        "offline": ("Jouer au Rummikub hors ligne", "Préparez cet appareil à jouer sans connexion."),
    },
    "es": {
        "play": (
            "Rummikub: juega ya, gratis",
            "Juega al Rummikub contra el ordenador, con amigos o con gente de cualquier lugar. "
            "Sin cuenta, sin anuncios y sin instalar nada.",
        ),
        "invitation": (
            "{} te invita a jugar al Rummikub",
            "Abre el enlace y toma asiento. Sin cuenta y sin instalar nada.",
        ),
        "table": ("Una mesa de Rummikub", "El enlace te lleva a la mesa. Sin cuenta y sin instalar nada."),
        "find": (
            "Busca una partida de Rummikub",
            "Juega con gente de tu nivel, ahora mismo o a lo largo de varios días.",
        ),
        "rules": (
            "Las reglas del Rummikub",
            "Escaleras, grupos, la apertura, los comodines y la puntuación, con imágenes.",
        ),
        "lesson": ("Aprende Rummikub en dos minutos", "Una lección breve en la que tú mueves las fichas."),
        "puzzle": ("Un problema de Rummikub", "¿Puedes vaciar el atril en un solo turno?"),
        "review": (
            "Análisis de una partida de Rummikub",
            "Repasa una partida turno a turno y mira qué se podía haber jugado.",
        ),
        "solver": (
            "Solucionador de Rummikub: ¿podía haber terminado?",
            "Introduce la mesa y tu atril, y sigue la mejor jugada paso a paso.",
        ),
        "player": ("Perfil de Rummikub", "Puntuación y últimas partidas."),
        "score": (
            "Hoja de puntos y reloj de Rummikub",
            "Apunta los puntos y cronometra los turnos cuando juegues con fichas de verdad.",
        ),
        "sheet": ("Marcador de Rummikub", "Sigue los puntos, partida a partida."),
        "events": (
            "Organiza un torneo de Rummikub",
            "Mesas, resultados y clasificación para una tarde de club o un torneo.",
        ),
        "event": ("Un torneo de Rummikub", "Mira dónde te sientas y cómo va la clasificación."),
        "offline": ("Juega al Rummikub sin conexión", "Prepara este dispositivo para jugar sin conexión."),
    },
    "he": {
        "play": (
            "רמיקוב: משחקים עכשיו, בחינם",
            "שחקו רמיקוב נגד המחשב, עם חברים או עם אנשים מכל מקום. בלי חשבון, בלי פרסומות ובלי התקנה.",
        ),
        "invitation": ("הזמנה לרמיקוב מאת {}", "פתחו את הקישור ותפסו מקום. בלי חשבון ובלי התקנה."),
        "table": ("שולחן רמיקוב", "הקישור מוביל אל השולחן. בלי חשבון ובלי התקנה."),
        "find": ("חיפוש משחק רמיקוב", "שחקו מול אנשים ברמה שלכם, עכשיו או לאורך כמה ימים."),
        "rules": ("חוקי הרמיקוב", "רצפים, קבוצות, פתיחה, ג׳וקרים וניקוד, עם תמונות."),
        "lesson": ("לומדים רמיקוב בשתי דקות", "שיעור קצר שבו אתם מזיזים את האבנים בעצמכם."),
        "puzzle": ("חידת רמיקוב", "תצליחו להוריד את כל האבנים בתור אחד?"),
        "review": ("ניתוח משחק רמיקוב", "עברו על משחק תור אחר תור, וראו מה היה אפשר לשחק."),
        "solver": (
            "פותר רמיקוב: האם יכולתי לסיים?",
            "הזינו את השולחן ואת האבנים שלכם, ועקבו אחר המהלך הטוב ביותר צעד אחר צעד.",
        ),
        "player": ("פרופיל רמיקוב", "דירוג ומשחקים אחרונים."),
        "score": ("דף ניקוד ושעון לרמיקוב", "רשמו נקודות ומדדו זמן כשמשחקים באבנים אמיתיות."),
        "sheet": ("ניקוד רמיקוב", "עקבו אחר הנקודות, משחק אחר משחק."),
        "events": ("ארגון טורניר רמיקוב", "סידור ישיבה, תוצאות ודירוג לערב במועדון או לטורניר."),
        "event": ("טורניר רמיקוב", "ראו איפה אתם יושבים ומה מצב הדירוג."),
        "offline": ("רמיקוב בלי אינטרנט", "הכינו את המכשיר הזה למשחק בלי חיבור."),
    },
    "ko": {
        "play": (
            "루미큐브: 지금 바로 무료로",
            "컴퓨터, 친구, 세계 곳곳의 사람들과 루미큐브를 즐기세요. 가입도 광고도 설치도 없습니다.",
        ),
        "invitation": (
            "{} 님이 루미큐브에 초대합니다",
            "링크를 열고 자리에 앉으세요. 가입도 설치도 필요 없습니다.",
        ),
        "table": ("루미큐브 테이블", "링크를 열면 테이블로 갑니다. 가입도 설치도 필요 없습니다."),
        "find": ("루미큐브 게임 찾기", "실력이 비슷한 사람과 지금 바로, 또는 며칠에 걸쳐 겨뤄 보세요."),
        "rules": ("루미큐브 규칙", "연속, 그룹, 등록, 조커, 점수 계산을 그림으로 설명합니다."),
        "lesson": ("2분 만에 배우는 루미큐브", "타일을 직접 옮겨 보는 짧은 수업입니다."),
        "puzzle": ("루미큐브 퍼즐", "한 차례에 타일을 모두 내려놓을 수 있을까요?"),
        "review": ("루미큐브 게임 복기", "게임을 한 차례씩 되짚으며 어떤 수가 있었는지 확인하세요."),
        "solver": (
            "루미큐브 풀이 도구: 끝낼 수 있었을까?",
            "테이블과 내 타일을 입력하고 최선의 수를 한 단계씩 따라가 보세요.",
        ),
        "player": ("루미큐브 프로필", "레이팅과 최근 게임입니다."),
        "score": ("루미큐브 점수표와 타이머", "실물 타일로 할 때 점수를 적고 시간을 재세요."),
        "sheet": ("루미큐브 점수", "게임마다 점수를 확인하세요."),
        "events": ("루미큐브 대회 열기", "모임이나 대회의 자리 배정, 결과, 순위를 한곳에서 관리하세요."),
        "event": ("루미큐브 대회", "내 자리와 순위를 확인하세요."),
        "offline": ("오프라인 루미큐브", "인터넷 없이 플레이할 수 있도록 이 기기를 준비하세요."),
    },
}
