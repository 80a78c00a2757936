## The server, and the commands that are for the page

help-serve = Serve the web app and the API over HTTP. With no command, Langkah does so and opens a browser
help-host = The address to listen on; by default this machine's alone
help-port = The port; 0 is any that is free
help-allow_host = A host name that the server is reached by
help-time_limit = The longest that a search may take; by default 2min
server-ready = Langkah is at { $address } (Ctrl-C stops it)
server-open = Anyone who can reach this machine can use port { $port }. There are no accounts and no encryption.
server-no-browser = No browser could be started. Open that address in one.
server-cannot-listen = cannot listen on { $host }, port { $port }: { $reason }. Choose another with --host or --port
server-foreign-host = this server does not answer to "{ $host }". Whoever runs it can add a name with --allow-host
server-foreign-origin = a page from "{ $origin }" may not use this server
server-busy = the server is busy. Try again in a moment
server-body-too-large = a request may be at most { $megabytes } MB. The command line reads larger files
server-body-too-slow = the request took too long to arrive
server-time-limit = the search was stopped at this server's limit of { $time }. Ask for a smaller one
server-fault = the server met a fault of its own
server-no-such-page = there is nothing at { $path }
over-quota = in the web app { $name } may be at most { $most }, not { $value }. The command line takes more
experiment-too-long = an experiment may have at most { $games } games. "langkah match" plays more
experiment-stopped = The match was stopped after { $played } of its { $games } games.
arrange-no-grid = { $game } is not played on a grid, so give its position as text
arrange-bad-rows = the board needs { $rows } rows of { $columns } cells, each one of { $symbols }
arrange-off-the-board = a piece stands on a square that is not played on
session-name-too-long = the name of a session may have at most { $characters } characters
