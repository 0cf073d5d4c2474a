"""A script: be the process that was asked for, while a fork does the work. If none will, become the real thing.

Its arguments are the runner's socket and the Python command. It imports little, because every start waits for it.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import os
import sys

STREAMS = b"".join(number.to_bytes(4, sys.byteorder) for number in range(3))
UNCATCHABLE = {_signal.SIGKILL, _signal.SIGSTOP}


def ask_for_a_fork(line: _socket.socket, address: str) -> int:
    try:
        line.connect(address)
        line.sendmsg([b"."], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, STREAMS)])
        return int(line.recv(32))
    except (OSError, ValueError):
        return 0


def end_as(line: _socket.socket, pid: int) -> None:
    def pass_on(number: int, _: object) -> None:
        try:  # noqa: SIM105
            os.kill(pid, number)
        except ProcessLookupError:
            pass

    for number in _signal.valid_signals() - UNCATCHABLE:
        _signal.signal(number, pass_on)
    # The server's streams must close when the server closes them.
    os.closerange(0, 3)
    line.send(b".")
    exit_code = int(line.recv(32) or -_signal.SIGKILL)
    if exit_code < 0:
        if -exit_code not in UNCATCHABLE:
            _signal.signal(-exit_code, _signal.SIG_DFL)
        os.kill(os.getpid(), -exit_code)
    os._exit(exit_code)


def variables_of(pid: int) -> dict[bytes, bytes]:
    """As the process was given them, before Python added any."""
    with open(f"/proc/{pid}/environ", "rb") as file:  # noqa: PTH123
        return dict(entry.partition(b"=")[::2] for entry in file.read().split(b"\0") if entry)


def main(address: str, *command: str) -> None:
    line = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
    if (pid := ask_for_a_fork(line, address)) > 0:
        end_as(line, pid)
    os.execve(command[0], command, variables_of(os.getpid()))


if __name__ == "__main__":
    main(*sys.argv[1:])
