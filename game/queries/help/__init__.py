"""The help's pages, written from a game's content and scenario, so that mods and dials are right by themselves."""
