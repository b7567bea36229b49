from messmate.cli import main

main()
