export default {
  yourName: "Your name",
  nameNeeded: "A name needs at least one visible character.",
  animals: "Fox, Otter, Owl, Panda, Heron, Lynx, Dolphin, Badger, Falcon, Koala, Tiger, Penguin",
  report: "Report",
  reportName: (name: string) => `Report the name ${name}`,
  reportText: "Whoever runs this site will see the name, and can change it. The player is not told.",
  reported: "Thank you. The name has been reported.",
};
