"""The MCP server, through which assistants use a store."""
