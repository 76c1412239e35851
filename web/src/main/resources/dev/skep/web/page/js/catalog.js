// What the user may see of the warehouse, remembered until something may have changed it.
import * as api from "./api.js";

const remembered = new Map();

function recall(path, parameters = {}) {
  const key = JSON.stringify([path, parameters]);
  if (!remembered.has(key)) {
    const answer = api.get(path, parameters);
    answer.catch(() => remembered.delete(key));
    remembered.set(key, answer);
  }
  return remembered.get(key);
}

export const forget = () => remembered.clear();

export const databases = () => recall("databases");

export const tables = (database) => recall("tables", { database });

export const table = (database, name) => recall("table", { database, name });

export const words = () => recall("words");

export const functionHelp = (name) => recall("function", { name });
