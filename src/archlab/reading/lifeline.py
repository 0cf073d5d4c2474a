"""Ending a kernel, and removing its folder, when the command that started it is killed."""

import os
import shutil
import threading
import time


def kernel_arguments(folder: str) -> list[str]:
    """In place of ipykernel's own watch, which misses a parent that dies early unless process 1 adopts the kernel."""
    watch = f"__import__('importlib').import_module({__name__!r}).end_with({os.getpid()}, {folder!r})"
    return ["--IPKernelApp.parent_handle=0", f"--IPKernelApp.exec_lines={watch}"]


def end_with(parent: int, folder: str) -> None:
    """Runs in the kernel. Its runners clean up when their pipes close."""

    def wait_and_exit() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)

    threading.Thread(target=wait_and_exit, daemon=True).start()
