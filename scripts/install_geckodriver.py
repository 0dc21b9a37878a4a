"""Installs conda-forge's geckodriver, which Debian lacks, into the folder given. It needs no conda."""

import asyncio
import sys

from rattler import VirtualPackage, install, solve


async def main(folder: str) -> None:
    packages = await solve(["conda-forge"], ["geckodriver"], virtual_packages=VirtualPackage.detect())
    await install(packages, folder, show_progress=False)


asyncio.run(main(sys.argv[1]))
