version: 1
boundaries: [Server::handle]
