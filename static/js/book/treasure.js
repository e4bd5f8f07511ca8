// Containers, coins and roll tables.
