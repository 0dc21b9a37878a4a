export default import.meta.glob("../../**/words/nl.ts", { import: "default" });
