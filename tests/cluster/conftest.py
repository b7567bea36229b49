from tests.support.databases import postgres_server, redis_server  # noqa: F401
from tests.support.neo4j import neo4j_process  # noqa: F401
