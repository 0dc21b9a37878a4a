export default import.meta.glob("../../**/words/es.ts", { eager: true, import: "default" });
