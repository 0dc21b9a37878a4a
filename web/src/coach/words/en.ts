export default {
  waiting: "Waiting for the server. On its very first start, the solver needs about a minute to get ready.",
};
