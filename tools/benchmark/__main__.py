import sys

from tools.benchmark.frames import main

sys.exit(main())
