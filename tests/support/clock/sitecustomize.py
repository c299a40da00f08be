"""On PYTHONPATH, moves the clock of all of a server's processes by TEST_CLOCK_SHIFT seconds."""

import os
import time

import time_machine

moment = time.time() + float(os.environ["TEST_CLOCK_SHIFT"])
time_machine.travel(moment, tick="TEST_CLOCK_STOPPED" not in os.environ).start()
