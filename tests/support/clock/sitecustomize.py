"""On PYTHONPATH, moves the clock of all of a server's processes by TEST_CLOCK_SHIFT seconds."""

import os
import time

import time_machine

time_machine.travel(time.time() + float(os.environ["TEST_CLOCK_SHIFT"])).start()
