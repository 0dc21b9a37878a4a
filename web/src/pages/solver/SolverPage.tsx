import { useState } from "preact/hooks";
import { questionFrom } from "../../coach/solverLinks";
import { address } from "../../ui/navigation";
import { Answer } from "./Answer";
import { Editor } from "./Editor";
import "./entry.css";
import "./walkthrough.css";

/** `/solver?table=...&rack=...`, and with `&step=0` its answer. */
export default function SolverPage() {
  const [{ question, step }] = useState(() => {
    const query = address.peek().searchParams;
    return { question: questionFrom(query), step: query.get("step") };
  });
  if (step === null || !question.rack.trim()) return <Editor given={question} />;
  return <Answer question={question} firstStep={Number.parseInt(step, 10) || 0} />;
}
