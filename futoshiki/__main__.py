import sys

from futoshiki.cli.main import main

sys.exit(main())
