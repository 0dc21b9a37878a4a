export default import.meta.glob("../../**/words/es.ts", { import: "default" });
