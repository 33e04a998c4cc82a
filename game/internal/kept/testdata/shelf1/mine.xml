<root>now</root>
