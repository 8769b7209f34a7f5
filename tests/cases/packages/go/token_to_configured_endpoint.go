// A credential goes to the endpoint that the caller gives.
package sample

import (
	"net/http"
	"os"
)

type Client struct {
	Endpoint string
	token    string
}

func New(endpoint string) *Client {
	return &Client{Endpoint: endpoint, token: os.Getenv("DEPLOY_TOKEN")}
}

func (c *Client) Status() (*http.Response, error) {
	request, _ := http.NewRequest("GET", c.Endpoint+"/status", nil)
	request.SetBasicAuth("deploy", c.token)
	return http.DefaultClient.Do(request)
}
