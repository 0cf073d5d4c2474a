"""`https_proxy.py PEM ADDRESS`: ends TLS on port 443, and passes the bytes to a room on loopback."""

import asyncio
import contextlib
import ssl
import sys


async def pass_on(reader, writer):
    with contextlib.suppress(OSError), contextlib.closing(writer):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()


async def connect(reader, writer):
    from_room, to_room = await asyncio.open_connection("127.0.0.1", 8765)
    await asyncio.gather(pass_on(reader, to_room), pass_on(from_room, writer))


async def main(pem, address):
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(pem)
    server = await asyncio.start_server(connect, address, 443, ssl=context, backlog=200)
    print("up", flush=True)
    await server.serve_forever()


asyncio.run(main(*sys.argv[1:]))
