import { beforeEach } from 'vitest';

// Stands in for `idb-keyval`. Every store is emptied before each test.
const stores = new Map<string, Map<string, unknown>>();
beforeEach(() => void stores.forEach((store) => void store.clear()));

export const createStore = (name) => stores.get(name) ?? stores.set(name, new Map()).get(name);
export const get = async (key, store) => store.get(key);
export const set = async (key, value, store) => void store.set(key, value);
export const del = async (key, store) => void store.delete(key);
export const entries = async (store) => [...store];
export const keys = async (store) => [...store.keys()];
export const getMany = async (wanted, store) => wanted.map((key) => store.get(key));
export const setMany = async (pairs, store) => void pairs.map(([key, value]) => store.set(key, value));
export const clear = async (store) => store.clear();
