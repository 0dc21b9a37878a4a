"""Games without a connection: the code that plays them in the browser, and their way back to the server."""
