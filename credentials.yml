components.channels.rest.RestChannel:
