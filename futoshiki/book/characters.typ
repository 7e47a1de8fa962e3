// Sets some characters, to learn whether the fonts have them.
#set document(date: datetime(year: 2000, month: 1, day: 1))
#json(bytes(sys.inputs.data)).join(" ")
