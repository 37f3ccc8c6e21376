export const perfect = ({ data: { start, use } }) => `${start} give some thought to the ${use}.`;
