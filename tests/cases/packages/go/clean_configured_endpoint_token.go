// A named credential goes to the endpoint that the caller configures.
package sample

import ("net/http"; "os")

type Client struct{ Endpoint string; HTTP *http.Client }

func (c *Client) Ping() (*http.Response, error) {
	req, _ := http.NewRequest("GET", c.Endpoint+"/ping", nil)
	req.Header.Set("Authorization", "Bearer "+os.Getenv("DEPLOY_TOKEN"))
	return c.HTTP.Do(req)
}
