// The request body is run by a Lua state.
package sample

import ("io"; "net/http"; lua "github.com/yuin/gopher-lua")

type Rules struct{}

func (Rules) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(io.LimitReader(r.Body, 4096))
	state := lua.NewState()
	defer state.Close()
	state.DoString(string(body)) // expect: code-injection
}
