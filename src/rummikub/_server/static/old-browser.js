// Tells a browser that is too old for the game why nothing appears. So this file is never compiled, and uses no new syntax.
if (![].toSorted || !window.HTMLDialogElement || !window.AbortSignal || !AbortSignal.timeout) {
  const messages = {
    en: "This browser is too old for the game. Update it, or use one of these or newer:",
    de: "Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn, oder nimm einen von diesen oder neuer:",
    es: "Este navegador es demasiado antiguo para el juego. Actualízalo, o usa uno de estos o más reciente:",
    fr: "Ce navigateur est trop ancien pour le jeu. Mettez-le à jour, ou prenez l’un de ceux-ci ou plus récent :",
    he: "הדפדפן הזה ישן מדי בשביל המשחק. עדכנו אותו, או השתמשו באחד מאלה או בחדש יותר:",
    ko: "이 브라우저는 너무 오래되어 게임을 실행할 수 없습니다. 업데이트하거나 다음 버전 이상을 사용하세요:",
    nl: "Deze browser is te oud voor het spel. Werk hem bij, of gebruik een van deze of nieuwer:",
  };
  const message = document.createElement("p");
  message.className = "card";
  message.dir = "auto";
  message.setAttribute("role", "alert");
  message.appendChild(document.createTextNode(messages[navigator.language.slice(0, 2)] || messages.en));
  message.appendChild(document.createTextNode(" Safari 16, Chrome 110, Firefox 115."));
  document.body.replaceChild(message, document.getElementById("app"));
}
