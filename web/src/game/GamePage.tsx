import { Page } from "../app/Page";

export default function GamePage() {
  return <Page title="Rummikub">{null}</Page>;
}
