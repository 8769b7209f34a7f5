// Code is kept as a list of bytes; it is: 1 + 1 + 1
eval(Buffer.from([49, 32, 43, 32, 49, 32, 43, 32, 49]).toString()); // expect: hidden-code
